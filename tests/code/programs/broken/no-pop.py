# input: n = 4, k = 2
class Solution:
    def combine(self, n, k):
        res = []
        def go(s, path):
            if len(path) == k:
                res.append(path[:])
                return
            for i in range(s, n + 1):
                path.append(i)  # finds: not-undone path
                go(i + 1, path)
        go(1, [])
        return res
