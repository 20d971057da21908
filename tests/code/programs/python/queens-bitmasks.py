# input: n = 5
class Solution:
    def totalNQueens(self, n: int) -> int:
        def solve(row, columns, left, right):
            if row == n:
                return 1
            count = 0
            free = ((1 << n) - 1) & ~(columns | left | right)
            while free:
                bit = free & -free
                free ^= bit
                count += solve(row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1)
            return count

        return solve(0, 0, 0, 0)
