# input: grid = [[0,6,0],[5,8,7],[0,9,0]]
class Solution:
    def getMaximumGold(self, grid):
        def dig(r, c):
            if r < 0 or c < 0 or r == len(grid) or c == len(grid[0]) or grid[r][c] == 0:
                return 0
            gold = grid[r][c]
            grid[r][c] = 0
            best = max(dig(r + 1, c), dig(r - 1, c), dig(r, c + 1), dig(r, c - 1))
            grid[r][c] = gold
            return gold + best
        return max(dig(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
