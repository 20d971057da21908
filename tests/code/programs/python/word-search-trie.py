# input: board = [["o","a","t"],["e","t","a"],["i","h","k"]], words = ["oath","eat","oat","tea"]
class Solution:
    def findWords(self, board, words):
        trie = {}
        for word in words:
            node = trie
            for letter in word:
                node = node.setdefault(letter, {})
            node["$"] = True
        found = []
        def dfs(r, c, parent, prefix):
            letter = board[r][c]
            node = parent[letter]
            if "$" in node:
                found.append(prefix + letter)
                del node["$"]
            board[r][c] = "#"
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= nr < 3 and 0 <= nc < 3 and board[nr][nc] in node:
                    dfs(nr, nc, node, prefix + letter)
            board[r][c] = letter
        for r in range(3):
            for c in range(3):
                if board[r][c] in trie:
                    dfs(r, c, trie, "")
        return found
