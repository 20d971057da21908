# input: nums = [1,2,3]
class Solution:
    def permute(self, nums):
        res = []
        def go(first):
            if first == len(nums):
                res.append(nums)  # finds: not-copied nums
            for i in range(first, len(nums)):
                nums[first], nums[i] = nums[i], nums[first]
                go(first + 1)
                nums[first], nums[i] = nums[i], nums[first]
        go(0)
        return res
