# input: board = [["C","A","A"],["A","A","A"],["B","C","D"]], word = "AAB"
class Solution:
    def exist(self, board, word):
        def dfs(i, j, k):
            if not 0 <= i < len(board) or not 0 <= j < len(board[0]) or board[i][j] != word[k]:
                return False
            if k == len(word) - 1:
                return True
            board[i][j] = ''  # finds: not-undone board
            return dfs(i + 1, j, k + 1) or dfs(i - 1, j, k + 1) or dfs(i, j + 1, k + 1) or dfs(i, j - 1, k + 1)
        return any(dfs(i, j, 0) for i in range(len(board)) for j in range(len(board[0])))
