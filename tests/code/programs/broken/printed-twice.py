def permute(a, l):
    if l == len(a):
        print(''.join(a))  # finds: repeated-answers permute
    for i in range(l, len(a)):
        a[l], a[i] = a[i], a[l]
        permute(a, l + 1)
        a[l], a[i] = a[i], a[l]
permute(list("AAB"), 0)
