# input:
N = 4


def is_safe(board, row, col):
    for earlier in range(row):
        for c in range(N):
            if board[earlier][c] == 1 and (c == col or abs(c - col) == row - earlier):
                return False
    return True


def place(board, row):
    if row >= N:
        return True
    for col in range(N):
        if is_safe(board, row, col):
            board[row][col] = 1
            if place(board, row + 1):
                return True
            board[row][col] = 0
    return False


def main():
    board = [[0] * N for _ in range(N)]
    if place(board, 0):
        for row in board:
            print(*row)
    else:
        print("No solution")


if __name__ == "__main__":
    main()
