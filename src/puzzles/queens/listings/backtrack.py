n = 5
columns, falling, rising = set(), set(), set()

def place(row):  # @enter
    if row == n:
        return 1  # @solution @return.solution
    count = 0
    for col in range(n):
        if col in columns:
            continue  # @prune.column
        if row - col in falling or row + col in rising:
            continue  # @prune.diagonal
        columns.add(col)
        falling.add(row - col)
        rising.add(row + col)
        count += place(row + 1)
        columns.remove(col)
        falling.remove(row - col)
        rising.remove(row + col)
    return count  # @return

print(place(0))
