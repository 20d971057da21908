# input:
A, B, C = [3, 2, 1], [], []
def move(n, source, target, auxiliary):
    if n > 0:
        move(n - 1, source, auxiliary, target)
        target.append(source.pop())
        print(A, B, C, '####', sep='\n')
        move(n - 1, auxiliary, target, source)
move(3, A, C, B)
