# input: nums = [1,2]
def subsets(nums):
    res, cur = [], []
    def go(i):
        if i == len(nums):
            res.append(cur[:])
            return
        cur.append(nums[i])  # finds: not-undone cur
        go(i + 1)
        cur.pop
        go(i + 1)
    go(0)
    return res
