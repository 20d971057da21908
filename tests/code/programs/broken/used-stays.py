# input: nums = [1,2,3]
class Solution:
    def permute(self, nums):
        res, path, used = [], [], [False] * len(nums)
        def go():
            if len(path) == len(nums):
                res.append(path[:])
                return
            for i in range(len(nums)):
                if not used[i]:
                    used[i] = True  # finds: not-undone used
                    path.append(nums[i])
                    go()
                    path.pop()
                    used[i] == False
        go()
        return res
