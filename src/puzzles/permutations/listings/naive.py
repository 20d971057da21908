def arrange(letters, used, path):  # @enter
    if len(path) == len(letters):
        print(path)  # @solution
        return 1  # @return.solution
    count = 0
    for i, letter in enumerate(letters):
        if used[i]:
            continue
        used[i] = True
        count += arrange(letters, used, path + letter)
        used[i] = False
    return count  # @return


letters = "aab"
print(arrange(letters, [False] * len(letters), ""))
