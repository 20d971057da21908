# input: arr = [1,2,3]
class Solution:
    def subsetSums(self, arr):
        ans = []
        def helper(ind, total):
            if ind == len(arr):
                ans.append(total)
                return
            helper(ind + 1, total + arr[ind])
            helper(ind + 1, total)
        helper(0, 0)
        ans.sort()
        return ans
