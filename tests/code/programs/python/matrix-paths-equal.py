# input: grid = [[1,1,1],[1,1,2]]
def paths(grid):
    out, path = [], []
    def go(r, c):
        if r == len(grid) or c == len(grid[0]):
            return
        path.append(grid[r][c])
        if r == len(grid) - 1 and c == len(grid[0]) - 1:
            out.append(path[:])
        go(r + 1, c)
        go(r, c + 1)
        path.pop()
    go(0, 0)
    return out
