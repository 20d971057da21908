n = 5
queens, results = [-1] * n, []

def safe(row, col):
    return all(abs(col - c) not in (0, abs(row - r))
               for r, c in enumerate(queens)
               if c >= 0)

def options(row):
    return [c for c in range(n) if safe(row, c)]

def tightest():
    rows = [r for r in range(n) if queens[r] < 0]
    return min(rows, key=lambda r: len(options(r)))

def place(left):  # @enter
    if left == 0:
        results.append(queens[:])  # @solution
        return 1  # @return.solution
    row = tightest()
    if not options(row):
        return 0  # @prune.blocked @return.prune
    count = 0
    for col in options(row):
        queens[row] = col  # @choose
        count += place(left - 1)  # @choose
        queens[row] = -1  # @undo
    return count  # @return

print(place(n))
print(*results, sep="\n")
