# input: n = 3
def bits(n):
    res, cur = [], []
    def go():
        if len(cur) == n:
            res.append(cur[:])
            return
        for b in (0, 1):
            cur.append(b)  # finds: not-undone cur
            go()
            cur.remove(b)
    go()
    return res
