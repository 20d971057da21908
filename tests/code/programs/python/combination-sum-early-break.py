# input: candidates = [10,1,2,7,6,1,5], target = 8
class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        def backtrack(start: int, remain: int) -> None:
            if remain == 0:
                ans.append([*path])
                return
            for i in range(start, len(candidates)):
                if candidates[i] > remain:
                    break
                if i > start and candidates[i] == candidates[i - 1]:
                    continue
                path.append(candidates[i])
                backtrack(i + 1, remain - candidates[i])
                del path[-1]

        candidates.sort()
        ans, path = [], []
        backtrack(0, target)
        return ans
