# input: board = [["1",".",".","."],[".",".","3","."],[".","4",".","."],[".",".",".","2"]]
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        """Fills the board in place."""
        self.solve(board)

    def solve(self, board):
        for r in range(4):
            for c in range(4):
                if board[r][c] != ".":
                    continue
                for digit in "1234":
                    if self.is_valid(board, r, c, digit):
                        board[r][c] = digit
                        if self.solve(board):
                            return True
                        board[r][c] = "."
                return False
        return True

    def is_valid(self, board, r, c, digit):
        for i in range(4):
            if digit in (board[r][i], board[i][c], board[r // 2 * 2 + i // 2][c // 2 * 2 + i % 2]):
                return False
        return True
