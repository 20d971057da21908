def tour(height, width, start):
    board = [[0] * width for _ in range(height)]

    def jumps(r, c):
        return [
            (y, x)
            for y in range(height)
            for x in range(width)
            if abs((y - r) * (x - c)) == 2
        ]

    def visit(r, c, count):
        if count == height * width:
            return True
        for y, x in jumps(r, c):
            if board[y][x] == 0:
                board[y][x] = count + 1
                if visit(y, x, count + 1):
                    return True
                board[y][x] = 0
        return False

    row, col = start
    board[row][col] = 1
    return board if visit(row, col, 1) else None
