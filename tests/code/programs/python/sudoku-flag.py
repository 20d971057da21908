# input: board = [[".","2",".","4"],["3",".",".","."],[".",".","4","."],[".",".",".","1"]]
class Solution:
    def fillBoard(self, board):
        def dfs(pos):
            nonlocal valid
            if pos == len(spaces):
                valid = True
                return
            i, j = spaces[pos]
            for digit in range(4):
                if line[i][digit] == column[j][digit] == block[i // 2][j // 2][digit] == False:
                    line[i][digit] = column[j][digit] = block[i // 2][j // 2][digit] = True
                    board[i][j] = str(digit + 1)
                    dfs(pos + 1)
                    line[i][digit] = column[j][digit] = block[i // 2][j // 2][digit] = False
                if valid:
                    return
        line = [[False] * 4 for _ in range(4)]
        column = [[False] * 4 for _ in range(4)]
        block = [[[False] * 4 for _a in range(2)] for _b in range(2)]
        valid = False
        spaces = list()
        for i in range(4):
            for j in range(4):
                if board[i][j] == ".":
                    spaces.append((i, j))
                else:
                    digit = int(board[i][j]) - 1
                    line[i][digit] = column[j][digit] = block[i // 2][j // 2][digit] = True
        dfs(0)
