# input: a = [1,3,5,7,9], x = 9
def search(a, x, lo=0, hi=None):
    if hi is None:
        hi = len(a) - 1
    if lo > hi:
        return -1
    mid = (lo + hi) // 2
    if a[mid] == x:
        return mid
    elif a[mid] < x:
        search(a, x, mid + 1, hi)  # finds: result-dropped search
    else:
        search(a, x, lo, mid - 1)
