def bit_strings(n, bits="", found=[]):
    if len(bits) == n:
        found.append(bits)
        return found
    for bit in "01":
        bit_strings(n, bits + bit, found)
    return found
