# input: s = "aaaab", wordDict = ["a","aa"]
class Solution:
    def wordBreak(self, s, wordDict):
        seen = set()
        def reach(start):
            if start == len(s):
                return True
            for end in range(start + 1, len(s) + 1):
                if end not in seen and s[start:end] in wordDict:
                    seen.add(end)
                    if reach(end):
                        return True
            return False
        return reach(0)
