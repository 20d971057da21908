# input: nums = [2,1,2]
class Solution:
    def subsetsWithDup(self, nums):
        res = []
        def go(s, cur):
            res.append(cur)  # finds: repeated-answers res
            for i in range(s, len(nums)):
                if i > s and nums[i] == nums[i - 1]:
                    continue
                go(i + 1, cur + [nums[i]])
        go(0, [])
        return res
