# input: n = 5
class Solution:
    def totalNQueens(self, n):
        cols, pos, neg = set(), set(), set()
        def go(r):
            if r == n:
                return 1
            total = 0
            for c in range(n):
                if c in cols or r + c in pos or r - c in neg:
                    continue
                cols.add(c)
                pos.add(r + c)
                neg.add(r - c)  # finds: not-undone neg
                total += go(r + 1)
                cols.remove(c)
                pos.remove(r + c)
            return total
        return go(0)
