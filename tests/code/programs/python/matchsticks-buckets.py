# input: matchsticks = [1,1,2,2,2]
class Solution:
    def makesquare(self, matchsticks: List[int]) -> bool:
        side, extra = divmod(sum(matchsticks), 4)
        if extra:
            return False
        matchsticks.sort(reverse=True)
        sides = [0] * 4

        def dfs(i):
            if i == len(matchsticks):
                return True
            for j in range(4):
                sides[j] += matchsticks[i]
                if sides[j] <= side and dfs(i + 1):
                    return True
                sides[j] -= matchsticks[i]
            return False

        return dfs(0)
