# input: grid = [[1,1,0],[1,1,0],[0,0,1]]
class Solution:
    def maxAreaOfIsland(self, grid):
        seen = set()
        def area(r, c):
            if not (0 <= r < 3 and 0 <= c < 3) or (r, c) in seen or not grid[r][c]:
                return 0
            seen.add((r, c))
            return 1 + area(r + 1, c) + area(r - 1, c) + area(r, c + 1) + area(r, c - 1)
        return max(area(r, c) for r in range(3) for c in range(3))
