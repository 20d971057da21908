# input: n = 4, k = 2
def combine(n, k):
    found = []

    def extend(chosen, number):
        if len(chosen) == k:
            found.append(tuple(chosen))
            return
        while number <= n:
            chosen += [number]
            extend(chosen, number + 1)
            chosen.pop()
            number += 1

    extend([], 1)
    return found
