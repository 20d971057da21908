# input: n = 2
def gen(n, cur="", res=[]):  # finds: state-survives res
    if len(cur) == n:
        res.append(cur)
        return res
    for b in "01":
        gen(n, cur + b, res)
    return res
