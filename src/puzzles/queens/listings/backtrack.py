n = 5
queens, results = [], []
columns, falling, rising = set(), set(), set()

def place(row):  # @enter
    if row == n:
        results.append(queens[:])  # @solution
        return 1  # @return.solution
    count = 0
    for col in range(n):
        down, up = row - col, row + col
        if col in columns:
            continue  # @prune.column
        if down in falling or up in rising:
            continue  # @prune.diagonal
        queens.append(col)  # @choose
        columns.add(col)  # @choose
        falling.add(down)  # @choose
        rising.add(up)  # @choose
        count += place(row + 1)  # @choose
        queens.pop()  # @undo
        columns.remove(col)  # @undo
        falling.remove(down)  # @undo
        rising.remove(up)  # @undo
    return count  # @return

print(place(0))
print(*results, sep="\n")
