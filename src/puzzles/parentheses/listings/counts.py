n = 3
path, results = [], []

def extend(opens, closes):  # @enter
    if opens + closes == 2 * n:
        results.append("".join(path))  # @solution
        return 1  # @return.solution
    count = 0
    for sign in "()":
        if sign == "(" and opens == n:
            continue  # @prune.open
        if sign == ")" and closes == opens:
            continue  # @prune.close
        up, down = (1, 0) if sign == "(" else (0, 1)
        path.append(sign)  # @choose
        count += extend(opens + up, closes + down)  # @choose
        path.pop()  # @undo
    return count  # @return

print(extend(0, 0))
print(*results, sep="\n")
