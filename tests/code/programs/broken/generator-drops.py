# input: n = 2
def bits(n, cur=""):
    if len(cur) == n:
        yield cur
    else:
        for b in "01":
            bits(n, cur + b)  # finds: result-dropped bits
