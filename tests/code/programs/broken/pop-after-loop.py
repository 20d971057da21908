# input: s = "aab"
class Solution:
    def partition(self, s):
        res, path = [], []
        def go(i):
            if i == len(s):
                res.append(path[:])
                return
            for j in range(i, len(s)):
                if s[i:j+1] == s[i:j+1][::-1]:
                    path.append(s[i:j+1])  # finds: not-undone path
                    go(j + 1)
            path.pop()
        go(0)
        return res
