def arrange(letters, used, path):  # @enter
    if len(path) == len(letters):
        print(path)  # @solution
        return 1  # @return.solution
    count = 0
    for i, letter in enumerate(letters):
        if used[i]:
            continue
        if i > 0 and letter == letters[i - 1] and not used[i - 1]:
            continue  # @prune.equal
        used[i] = True
        count += arrange(letters, used, path + letter)
        used[i] = False
    return count  # @return


letters = sorted("aab")
print(arrange(letters, [False] * len(letters), ""))
