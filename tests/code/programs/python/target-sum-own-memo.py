# input: nums = [1,1,1,1,1], target = 3
class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        memo = {}

        def ways(i, total):
            if i == len(nums):
                return 1 if total == target else 0
            if (i, total) in memo:
                return memo[(i, total)]
            memo[(i, total)] = ways(i + 1, total + nums[i]) + ways(i + 1, total - nums[i])
            return memo[(i, total)]

        return ways(0, 0)
