# input: nums = [1,2,3]
class Solution:
    def subsets(self, nums):
        res, path = [], []
        def dfs(start):
            res.append(path)  # finds: not-copied path
            for i in range(start, len(nums)):
                path.append(nums[i])
                dfs(i + 1)
                path.pop()
        dfs(0)
        return res
