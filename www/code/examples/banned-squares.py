def place_queens(rows):
    board = [list(row) for row in rows]
    found = []
    cols, downs, ups = set(), set(), set()

    def place(r):
        if r == len(board):
            found.append([*map("".join, board)])
            return
        for c in range(len(board)):
            if board[r][c] == "#" or c in cols:
                continue
            if r - c in downs or r + c in ups:
                continue
            board[r][c] = "Q"
            cols.add(c)
            downs.add(r - c)
            ups.add(r + c)
            place(r + 1)
            ups.remove(r + c)
            downs.remove(r - c)
            cols.remove(c)
            board[r][c] = "."

    place(0)
    return found
