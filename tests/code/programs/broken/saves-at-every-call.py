# input: nums = [1,2]
def subsets(nums):
    res = []
    def go(i, cur):
        res.append(cur)  # finds: repeated-answers res
        if i == len(nums):
            return
        go(i + 1, cur + [nums[i]])
        go(i + 1, cur)
    go(0, [])
    return res
