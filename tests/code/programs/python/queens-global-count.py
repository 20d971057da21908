# input:
n = 5
count = 0
queens = [-1] * n


def put(row):
    global count
    if row == n:
        count += 1
        return
    for col in range(n):
        if all(queens[r] != col and abs(queens[r] - col) != row - r for r in range(row)):
            queens[row] = col
            put(row + 1)


put(0)
print(count)
