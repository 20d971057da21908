# input: n = 3
class Solution:
    def grayCode(self, n):
        res = []
        self.num = 0
        def go(k):
            if k == 0:
                res.append(self.num)
                return
            go(k - 1)
            self.num ^= 1 << (k - 1)
            go(k - 1)
        go(n)
        return res
