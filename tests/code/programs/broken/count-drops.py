# input: n = 4
def ways(n):
    def go(left, count):
        if left == 0:
            return count + 1
        for s in (1, 2):
            if s <= left:
                go(left - s, count)  # finds: result-dropped go
        return count
    return go(n, 0)
