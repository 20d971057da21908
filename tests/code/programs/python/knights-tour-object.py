# input: Tour(3, 4).solve()
class Tour:
    JUMPS = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))

    def __init__(self, rows, cols):
        self.rows, self.cols = rows, cols
        self.board = [[0] * cols for _ in range(rows)]

    def is_free(self, r, c):
        return 0 <= r < self.rows and 0 <= c < self.cols and self.board[r][c] == 0

    def visit(self, r, c, number):
        self.board[r][c] = number
        if number == self.rows * self.cols:
            return True
        for dr, dc in self.JUMPS:
            if self.is_free(r + dr, c + dc) and self.visit(r + dr, c + dc, number + 1):
                return True
        self.board[r][c] = 0
        return False

    def solve(self):
        return self.board if self.visit(0, 0, 1) else None
