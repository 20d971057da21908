# input: candidates = [2,3,5], target = 8
def combinationSum(candidates, target):
    ans, temp = [], []
    def find(total, index):
        if total == 0:
            ans.append(list(temp))
            return
        for i in range(index, len(candidates)):
            if total - candidates[i] >= 0:
                temp.append(candidates[i])
                find(total - candidates[i], i)
                temp.remove(candidates[i])
    find(target, 0)
    return ans
