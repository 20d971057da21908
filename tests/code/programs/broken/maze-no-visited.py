# input: maze = [[0,0,0],[1,1,0],[0,1,0]]
def solve(maze):
    def go(r, c):
        if r < 0 or c < 0 or r > 2 or c > 2 or maze[r][c]:
            return False
        if (r, c) == (2, 0):
            return True
        return go(r + 1, c) or go(r - 1, c) or go(r, c + 1) or go(r, c - 1)  # finds: no-progress go
    return go(0, 0)
