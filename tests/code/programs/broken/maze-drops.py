# input: maze = [[0,0],[1,0]]
def solve(maze):
    seen = set()
    def go(r, c):
        if r > 1 or c > 1 or maze[r][c] or (r, c) in seen:
            return False
        if (r, c) == (1, 1):
            return True
        seen.add((r, c))
        go(r + 1, c)  # finds: result-dropped go
        go(r, c + 1)
        seen.remove((r, c))
        return False
    return go(0, 0)
