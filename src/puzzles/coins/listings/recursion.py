COINS = [1, 5, 10, 25]


def ways(kinds, left):  # @enter
    if left == 0:
        return 1  # @solution @return.solution
    coin = COINS[kinds - 1]
    if coin > left:
        take = 0  # @prune.large
    else:
        take = ways(kinds, left - coin)
    if kinds == 1:
        skip = 0  # @prune.last
    else:
        skip = ways(kinds - 1, left)
    return take + skip  # @return


print(ways(len(COINS), 27))
