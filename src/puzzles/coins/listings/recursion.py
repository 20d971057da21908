coins = [1, 5, 10, 25]

def ways(kinds, left):  # @enter
    if left == 0:
        return 1  # @solution @return.solution
    take = (kinds, left - coins[kinds - 1])
    skip = (kinds - 1, left)
    count = 0
    for usable, rest in (take, skip):
        if rest < 0:
            continue  # @prune.large
        if usable == 0:
            continue  # @prune.last
        count += ways(usable, rest)  # @choose
    return count  # @return

print(ways(len(coins), 27))
