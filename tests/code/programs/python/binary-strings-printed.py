# input: show(3)
def show(n, bits=None):
    if bits is None:
        bits = []
    if len(bits) == n:
        print("".join(map(str, bits)))
        return
    for bit in (0, 1):
        if bit and bits and bits[-1]:
            continue
        bits.append(bit)
        show(n, bits)
        bits.pop()
