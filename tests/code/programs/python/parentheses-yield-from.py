# input: n = 3
def parentheses(n):
    stack = []

    def grow(opened, closed):
        if closed == n:
            yield "".join(stack)
        if opened < n:
            stack.append("(")
            yield from grow(opened + 1, closed)
            stack.pop()
        if closed < opened:
            stack.append(")")
            yield from grow(opened, closed + 1)
            stack.pop()

    return list(grow(0, 0))
