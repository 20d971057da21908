# input: coins = [1,2,5], amount = 7
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        @cache
        def fewest(rest):
            if rest < 0:
                return inf
            if rest == 0:
                return 0
            return 1 + min([fewest(rest - coin) for coin in coins])

        best = fewest(amount)
        return best if best < inf else -1
