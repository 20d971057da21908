# input: nums = [1,1,2]
class Solution:
    def permuteUnique(self, nums):
        ans = []
        def go(left, cur):
            if len(left) == 0:
                if cur not in ans:
                    ans.append(cur)
            else:
                for i in range(len(left)):
                    go(left[:i] + left[i+1:], cur + [left[i]])
        go(nums, [])
        return ans
