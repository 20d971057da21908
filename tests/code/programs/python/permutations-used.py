# input: nums = [1,2,3]
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        used = [False] * len(nums)
        res = []

        def dfs(path):
            if len(path) == len(nums):
                res.append(path[:])
                return
            for i, num in enumerate(nums):
                if not used[i]:
                    used[i] = True
                    path.append(num)
                    dfs(path)
                    path.pop()
                    used[i] = False

        dfs([])
        return res
