n = 5
queens, results = [], []

def clash():
    for a in range(n):
        for b in range(a):
            gap = abs(queens[a] - queens[b])
            if gap == 0 or gap == a - b:
                return True
    return False

def place(row):  # @enter
    if row == n:
        if clash():
            return 0  # @prune.clash @return.prune
        results.append(queens[:])  # @solution
        return 1  # @return.solution
    count = 0
    for col in range(n):
        queens.append(col)  # @choose
        count += place(row + 1)  # @choose
        queens.pop()  # @undo
    return count  # @return

print(place(0))
print(*results, sep="\n")
