# input: n = 3
count = 0  # finds: state-survives count
def climb(n):
    def go(left):
        global count
        if left == 0:
            count += 1
        elif left > 0:
            go(left - 1)
            go(left - 2)
    go(n)
    return count
