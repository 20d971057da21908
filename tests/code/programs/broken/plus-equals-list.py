# input: n = 4, k = 2
class Solution:
    def combine(self, n, k):
        self.res = []
        self.go(1, n, k, [])
        return self.res
    def go(self, s, n, k, path):
        if len(path) == k:
            self.res += [path]  # finds: not-copied path
            return
        for i in range(s, n + 1):
            path.append(i)
            self.go(i + 1, n, k, path)
            path.pop()
