# input: candidates = [2,3,5], target = 8
def combinationSum(candidates, target):
    res = []
    def go(s, path, left):
        if left == 0:
            res.append(path[:])
            return
        for i in range(s, len(candidates)):
            if candidates[i] <= left:
                path.append(candidates[i])  # finds: not-undone path
                go(i, path, left - candidates[i])
                path = path[:-1]
    go(0, [], target)
    return res
