# input: grid = [["1","1","0"],["1","0","0"],["0","1","1"]]
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        def sink(i, j):
            if i < 0 or j < 0 or i >= len(grid) or j >= len(grid[0]) or grid[i][j] != "1":
                return
            grid[i][j] = "0"
            for di, dj in pairwise((-1, 0, 1, 0, -1)):
                sink(i + di, j + dj)

        islands = 0
        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if grid[i][j] == "1":
                    sink(i, j)
                    islands += 1
        return islands
