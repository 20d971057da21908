# input: nums = [1,2,3]
def permute(nums):
    res = []
    def go(path, left):
        if not left:
            res.append(path[:])
        for i in range(len(left)):
            path += [left[i]]  # finds: not-undone path
            go(path, left[:i] + left[i+1:])
    go([], nums)
    return res
