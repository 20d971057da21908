def count(coins, amount):
    ways = [[0] * (amount + 1)
            for _ in range(len(coins) + 1)]
    ways[0][0] = 1
    for i, coin in enumerate(coins, start=1):
        for j in range(amount + 1):
            skip = ways[i - 1][j]
            if coin > j:
                ways[i][j] = skip  # @fill.copy
            else:
                take = ways[i][j - coin]
                ways[i][j] = skip + take  # @fill.add
    return ways[-1][amount]

print(count([1, 5, 10, 25], 27))
