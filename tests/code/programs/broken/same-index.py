# input: nums = [1,2]
def subsets(nums):
    res = []
    def go(i, cur):
        if i == len(nums):
            res.append(cur)
            return
        go(i, cur)  # finds: no-progress go
        go(i + 1, cur + [nums[i]])
    go(0, [])
    return res
