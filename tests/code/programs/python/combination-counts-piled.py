# input: stock = [[1,2],[2,2],[3,1]], target = 4
def combinations(stock, target):
    out, chosen = [], []
    def pick(i, rest):
        if rest == 0:
            out.append(chosen[:])
            return
        if i == len(stock) or rest < 0:
            return
        pick(i + 1, rest)
        value, count = stock[i]
        for k in range(1, count + 1):
            chosen.append(value)
            pick(i + 1, rest - k * value)
        del chosen[-count:]
    pick(0, target)
    return out
