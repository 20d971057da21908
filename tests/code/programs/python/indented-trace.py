# input: grid = [[1,1],[1,1]]
depth = 0
def fill(grid):
    def go(r, c):
        global depth
        if not (0 <= r < 2 and 0 <= c < 2) or grid[r][c] != 1:
            return
        if depth < 5:
            print("  " * depth, r, c)
        grid[r][c] = 2
        depth += 1
        for a, b in ((r+1,c),(r,c+1),(r-1,c),(r,c-1)):
            go(a, b)
        depth -= 1
    go(0, 0)
    return grid
