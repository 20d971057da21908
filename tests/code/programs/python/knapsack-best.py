# input:
w = [2, 2, 6, 5]
v = [6, 3, 5, 4]
c = 10
bestV = 0
curW = 0
curV = 0
bestx = None
x = [False for i in range(4)]
def backtrack(i):
    global bestV, curW, curV, x, bestx
    if i >= 4:
        if bestV < curV:
            bestV = curV
            bestx = x[:]
    else:
        if curW + w[i] <= c:
            x[i] = True
            curW += w[i]
            curV += v[i]
            backtrack(i + 1)
            curW -= w[i]
            curV -= v[i]
        x[i] = False
        backtrack(i + 1)
backtrack(0)
print(bestV, bestx)
