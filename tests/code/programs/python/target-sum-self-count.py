# input: nums = [1,1,1,1], target = 2
class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        self.count = 0
        self.calculate(nums, 0, 0, target)
        return self.count

    def calculate(self, nums, i, total, target):
        if i == len(nums):
            if total == target:
                self.count += 1
        else:
            self.calculate(nums, i + 1, total + nums[i], target)
            self.calculate(nums, i + 1, total - nums[i], target)
