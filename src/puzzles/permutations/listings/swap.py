letters = list("aab")
results = []

def swap(i, j):
    letters[i], letters[j] = letters[j], letters[i]

def arrange(place):  # @enter
    if place == len(letters):
        results.append(letters[:])  # @solution
        return 1  # @return.solution
    count = 0
    tried = set()
    for i in range(place, len(letters)):
        if letters[i] in tried:
            continue  # @prune.equal
        tried.add(letters[i])
        swap(place, i)  # @choose
        count += arrange(place + 1)  # @choose
        swap(place, i)  # @undo
    return count  # @return

print(arrange(0))
print(*results, sep="\n")
