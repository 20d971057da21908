# input: n = 5
class Solution:
    def totalNQueens(self, n):
        cols, up, down = [False] * n, [False] * (2 * n), [False] * (2 * n)
        def mark(r, c, taken):
            cols[c] = up[r + c] = down[r - c + n] = taken
        def place(r):
            if r == n:
                return 1
            ways = 0
            for c in range(n):
                if not (cols[c] or up[r + c] or down[r - c + n]):
                    mark(r, c, True)
                    ways += place(r + 1)
                    mark(r, c, False)
            return ways
        return place(0)
