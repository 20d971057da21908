def extend(n, text):  # @enter
    if len(text) == 2 * n:
        if not is_balanced(text):
            return 0  # @prune.unbalanced @return.prune
        print(text)  # @solution
        return 1  # @return.solution
    count = extend(n, text + "(")
    count += extend(n, text + ")")
    return count  # @return


def is_balanced(text):
    height = 0
    for sign in text:
        height += 1 if sign == "(" else -1
        if height < 0:
            return False
    return height == 0


print(extend(3, ""))
