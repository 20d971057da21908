# input: n = 5
def queens(n):
    columns = [0] * n
    boards = []
    def is_valid(row, col):
        for r in range(row):
            if columns[r] == col or abs(columns[r] - col) == row - r:
                return False
        return True
    def place(row):
        if row == n:
            boards.append(columns[:])
            return
        for col in range(n):
            if is_valid(row, col):
                columns[row] = col
                place(row + 1)
    place(0)
    return boards
