# input: grid = [[0,0,0],[0,0,0],[0,1,0]], limit = 6
def distances(grid, limit):
    n = len(grid)
    best = [[99] * n for _ in range(n)]
    def relax(r, c, steps):
        if steps > limit:
            return
        if steps >= best[r][c]:
            return
        best[r][c] = steps
        for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= nr < n and 0 <= nc < n and not grid[nr][nc]:
                relax(nr, nc, steps + 1)
    relax(0, 0, 0)
    return best
