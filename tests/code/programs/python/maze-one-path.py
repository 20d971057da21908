# input: maze = [[0,0,0,1],[0,0,0,1],[0,1,1,1],[0,0,0,0]]
def escape(maze):
    n = len(maze)
    visited = [[False] * n for _ in range(n)]
    path = []
    def walk(r, c):
        if not (0 <= r < n and 0 <= c < n) or maze[r][c] or visited[r][c]:
            return False
        visited[r][c] = True
        path.append((r, c))
        if r == n - 1 and c == n - 1:
            return True
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            if walk(r + dr, c + dc):
                return True
        path.pop()
        return False
    walk(0, 0)
    return path
