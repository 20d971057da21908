# input: R = 3, C = 4
def tour(R, C):
    b = [[-1] * C for _ in range(R)]
    def go(r, c, k):
        b[r][c] = k  # finds: not-undone b
        if k == R * C - 1:
            return True
        for dr, dc in [(2,1),(1,2),(-1,2),(-2,1),(-2,-1),(-1,-2),(1,-2),(2,-1)]:
            if 0 <= r + dr < R and 0 <= c + dc < C and b[r + dr][c + dc] < 0 and go(r + dr, c + dc, k + 1):
                return True
        return False
    return go(0, 0, 0)
