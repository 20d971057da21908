def extend(n, text, opens, closes):  # @enter
    if len(text) == 2 * n:
        print(text)  # @solution
        return 1  # @return.solution
    count = 0
    for sign in "()":
        if sign == "(":
            if opens == n:
                continue  # @prune.open
            count += extend(n, text + sign, opens + 1, closes)
        else:
            if closes == opens:
                continue  # @prune.close
            count += extend(n, text + sign, opens, closes + 1)
    return count  # @return


print(extend(3, "", 0, 0))
