# input: candidates = [2,3,5], target = 8
class Solution:
    def combinationSum(self, candidates, target):
        self.res, self.path, self.total = [], [], 0
        self.go(candidates, target, 0)
        return self.res
    def go(self, c, target, s):
        if self.total == target:
            self.res.append(self.path[:])
        if self.total >= target:
            return
        for i in range(s, len(c)):
            self.path.append(c[i])
            self.total += c[i]  # finds: not-undone self.total
            self.go(c, target, i)
            self.path.pop()
