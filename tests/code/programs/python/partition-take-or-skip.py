# input: nums = [1,5,11,5]
class Solution:
    def canPartition(self, nums):
        calls = 0
        def reaches(i, rest):
            nonlocal calls
            calls += 1
            if rest == 0:
                return True
            if i == len(nums) or rest < 0:
                return False
            if reaches(i + 1, rest - nums[i]):
                return True
            return reaches(i + 1, rest)
        return sum(nums) % 2 == 0 and reaches(0, sum(nums) // 2)
