# input: s = "leetcode", wordDict = ["leet","code"]
class Solution:
    def wordBreak(self, s, wordDict):
        def go(i):
            if i == len(s):
                return True
            for w in wordDict:
                if s.startswith(w, i):
                    go(i + len(w))  # finds: result-dropped go
            return False
        return go(0)
