# input: s = "aab"
def distinct_orders(s):
    letters = list(s)
    out = []

    def go(k):
        if k == len(letters):
            out.append("".join(letters))
            return
        tried = set()
        for i in range(k, len(letters)):
            if letters[i] in tried:
                continue
            tried.add(letters[i])
            swap(letters, k, i)
            go(k + 1)
            swap(letters, k, i)

    go(0)
    return out


def swap(items, i, j):
    items[i], items[j] = items[j], items[i]
