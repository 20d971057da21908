# input: w = [3,4,5], cap = 8
def pack(w, cap):
    best = []
    top = 0
    def go(i, cur, total):
        nonlocal best, top
        if total > cap:
            return
        if total > top:
            top = total
            best = cur  # finds: not-copied cur
        for j in range(i, len(w)):
            cur.append(w[j])
            go(j + 1, cur, total + w[j])
            cur.pop()
    go(0, [], 0)
    return best
