MOVES = {
    "→": (0, 1), "↓": (1, 0),
    "←": (0, -1), "↑": (-1, 0),
}


def escape(rows):
    maze = [list(row) for row in rows]
    h, w = len(maze), len(maze[0])

    def walk(r, c):
        if maze[r][c] == "E":
            return True
        for arrow, (down, right) in MOVES.items():
            y, x = r + down, c + right
            if not (0 <= y < h and 0 <= x < w):
                continue
            if maze[y][x] not in ".E":
                continue
            maze[r][c] = arrow
            if walk(y, x):
                return True
            maze[r][c] = "."
        return False

    if walk(0, 0):
        return ["".join(row) for row in maze]
    return None
