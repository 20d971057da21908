n = 5
queens = {}

def free(row):
    return [col for col in range(n)
            if all(abs(col - c) not in (0, abs(row - r))
                   for r, c in queens.items())]

def place(left):  # @enter
    if left == 0:
        return 1  # @solution @return.solution
    rows = [r for r in range(n) if r not in queens]
    row = min(rows, key=lambda r: len(free(r)))
    if not free(row):
        return 0  # @prune.blocked @return.prune
    count = 0
    for col in free(row):
        queens[row] = col
        count += place(left - 1)
        del queens[row]
    return count  # @return

print(place(n))
