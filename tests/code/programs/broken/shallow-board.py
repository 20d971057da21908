# input: n = 4
def queens(n):
    board = [["."] * n for _ in range(n)]
    res = []
    def ok(r, c):
        return all(board[i][j] == "." or (j != c and abs(j - c) != r - i) for i in range(r) for j in range(n))
    def go(r):
        if r == n:
            res.append(board[:])  # finds: not-copied board
            return
        for c in range(n):
            if ok(r, c):
                board[r][c] = "Q"
                go(r + 1)
                board[r][c] = "."
    go(0)
    return res
