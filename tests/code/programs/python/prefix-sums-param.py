# input: nums = [1,2,3]
def splits(nums):
    res, path = [], []
    def go(i, total):
        if i == len(nums):
            res.append(path[:])
        for j in range(i, len(nums)):
            total += nums[j]
            path.append(total)
            go(j + 1, total)
            path.pop()
    go(0, 0)
    return res
