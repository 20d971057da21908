def arrange(letters, place):  # @enter
    if place == len(letters):
        print("".join(letters))  # @solution
        return 1  # @return.solution
    count = 0
    tried = set()
    for i in range(place, len(letters)):
        if letters[i] in tried:
            continue  # @prune.equal
        tried.add(letters[i])
        letters[place], letters[i] = letters[i], letters[place]
        count += arrange(letters, place + 1)
        letters[place], letters[i] = letters[i], letters[place]
    return count  # @return


print(arrange(list("aab"), 0))
