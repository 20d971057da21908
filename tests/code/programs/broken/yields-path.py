# input: n = 2
def bits(n):
    def go(cur):
        if len(cur) == n:
            yield cur  # finds: not-copied cur
            return
        for b in (0, 1):
            cur.append(b)
            yield from go(cur)
            cur.pop()
    return list(go([]))
