# input: nums = [1,2,3]
def subsets(nums):
    out, cur = [], []
    def go(i):
        if i == len(nums):
            out.append(list(cur))
            return
        go(i + 1)
        cur.append(nums[i])
        go(i + 1)
        del cur[-1]
    go(0)
    return out
