# input: nums = [1,2,3]
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        n = len(nums)
        答案 = []
        路径 = [0] * n  # 每一位直接覆盖

        def dfs(i, 剩余):
            if i == n:
                答案.append(路径.copy())
                return
            for x in 剩余:
                路径[i] = x
                dfs(i + 1, 剩余 - {x})

        dfs(0, set(nums))
        return 答案
