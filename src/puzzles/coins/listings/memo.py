COINS = [1, 5, 10, 25]
memo = {}


def ways(kinds, left):
    if (kinds, left) in memo:
        return memo[kinds, left]  # @memo
    coin = COINS[kinds - 1]  # @enter
    if left == 0:
        return 1  # @solution @return.solution
    if coin > left:
        take = 0  # @prune.large
    else:
        take = ways(kinds, left - coin)
    if kinds == 1:
        skip = 0  # @prune.last
    else:
        skip = ways(kinds - 1, left)
    memo[kinds, left] = take + skip
    return take + skip  # @return


print(ways(len(COINS), 27))
