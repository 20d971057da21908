n = 5
queens = [0] * n

def clash():
    return any(abs(queens[a] - queens[b]) in (0, a - b)
               for a in range(n) for b in range(a))

def place(row):  # @enter
    if row == n:
        if clash():
            return 0  # @prune.clash @return.prune
        return 1  # @solution @return.solution
    count = 0
    for col in range(n):
        queens[row] = col
        count += place(row + 1)
    return count  # @return

print(place(0))
