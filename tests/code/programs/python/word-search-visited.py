# input: board = [["A","B","C","E"],["S","F","E","S"],["A","D","E","E"]], word = "ABCESEEEFS"
class Solution:
    def exist(self, board, word):
        path = set()
        def dfs(r, c, i):
            if i == len(word):
                return True
            if min(r, c) < 0 or r >= len(board) or c >= len(board[0]) or word[i] != board[r][c] or (r, c) in path:
                return False
            path.add((r, c))
            res = dfs(r + 1, c, i + 1) or dfs(r - 1, c, i + 1) or dfs(r, c + 1, i + 1) or dfs(r, c - 1, i + 1)
            path.remove((r, c))
            return res
        for r in range(len(board)):
            for c in range(len(board[0])):
                if dfs(r, c, 0):
                    return True
        return False
