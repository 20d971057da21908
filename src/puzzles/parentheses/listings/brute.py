n = 3
path, results = [], []

def balanced():
    height = 0
    for sign in path:
        height += 1 if sign == "(" else -1
        if height < 0:
            return False
    return height == 0

def extend(place):  # @enter
    if place == 2 * n:
        if not balanced():
            return 0  # @prune.unbalanced @return.prune
        results.append("".join(path))  # @solution
        return 1  # @return.solution
    count = 0
    for sign in "()":
        path.append(sign)  # @choose
        count += extend(place + 1)  # @choose
        path.pop()  # @undo
    return count  # @return

print(extend(0))
print(*results, sep="\n")
