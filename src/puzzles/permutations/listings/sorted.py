letters = sorted("aab")
used = [False] * len(letters)
path, results = [], []

def arrange(place):  # @enter
    if place == len(letters):
        results.append(path[:])  # @solution
        return 1  # @return.solution
    count = 0
    for i, letter in enumerate(letters):
        if used[i]:
            continue
        twin = i > 0 and letter == letters[i - 1]
        if twin and not used[i - 1]:
            continue  # @prune.equal
        used[i] = True  # @choose
        path.append(letter)  # @choose
        count += arrange(place + 1)  # @choose
        path.pop()  # @undo
        used[i] = False  # @undo
    return count  # @return

print(arrange(0))
print(*results, sep="\n")
