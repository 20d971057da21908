# input: n = 3, k = 2
class Solution:
    res = []  # finds: state-survives res
    def combine(self, n, k):
        self.go(1, n, k, [])
        return self.res
    def go(self, s, n, k, cur):
        if len(cur) == k:
            self.res.append(cur)
            return
        for i in range(s, n + 1):
            self.go(i + 1, n, k, cur + [i])
