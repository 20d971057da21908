# input: n = 2
def bits(n, cur=None):
    cur = [] if cur is None else cur
    if len(cur) == n:
        return [cur]  # finds: not-copied cur
    out = []
    for b in (0, 1):
        cur.append(b)
        out += bits(n, cur)
        cur.pop()
    return out
