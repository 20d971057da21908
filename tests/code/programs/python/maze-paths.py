# input: maze = [[1,0,0,0],[1,1,0,1],[1,1,0,0],[0,1,1,1]]
MOVES = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}


def find_paths(maze):
    n = len(maze)
    visited = {(0, 0)}
    paths = []

    def walk(r, c, route):
        if (r, c) == (n - 1, n - 1):
            paths.append(route)
            return
        for name, (dr, dc) in MOVES.items():
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and maze[nr][nc] and (nr, nc) not in visited:
                visited.add((nr, nc))
                walk(nr, nc, route + name)
                visited.discard((nr, nc))

    walk(0, 0, "")
    return paths
