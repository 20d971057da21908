# input: nums = [1,2,2]
def subsetsWithDup(nums):
    items = list(Counter(nums).items())
    res = []
    def go(i, cur):
        if i == len(items):
            res.append(cur)
            return
        for k in range(items[i][1] + 1):
            go(i + 1, cur)
            cur = cur + [items[i][0]]
    go(0, [])
    return res
