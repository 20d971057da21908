# input: nums = [1,1,2]
class Solution:
    def permuteUnique(self, nums):
        res = []
        def go(left, cur):
            if not left:
                res.append(cur)  # finds: repeated-answers res
            for i in range(len(left)):
                go(left[:i] + left[i+1:], cur + [left[i]])
        go(nums, [])
        return res
