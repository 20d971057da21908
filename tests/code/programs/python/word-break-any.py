# input: s = "catsandog", wordDict = ["cats","dog","sand","and","cat"]
from functools import lru_cache


class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        @lru_cache(maxsize=64)
        def breaks(i):
            return i == len(s) or any(s.startswith(w, i) and breaks(i + len(w)) for w in wordDict)

        return breaks(0)
