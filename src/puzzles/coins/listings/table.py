def count(coins, amount):
    ways = [[0] * (amount + 1) for _ in range(len(coins) + 1)]
    ways[0][0] = 1
    for i, coin in enumerate(coins, start=1):
        for j in range(amount + 1):
            if coin > j:
                ways[i][j] = ways[i - 1][j]  # @fill.copy
            else:
                ways[i][j] = ways[i - 1][j] + ways[i][j - coin]  # @fill.add
    return ways[-1][amount]


print(count([1, 5, 10, 25], 27))
