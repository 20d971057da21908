# input: items = [1,2,3,4]
def orders(items):
    out = []
    def generate(k):
        if k == 1:
            out.append(items[:])
            return
        for i in range(k):
            generate(k - 1)
            j = i if k % 2 == 0 else 0
            items[j], items[k - 1] = items[k - 1], items[j]
    generate(len(items))
    return out
