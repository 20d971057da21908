def solve(q, n):
    if len(q) == n:
        return q[:]
    for c in range(n):
        if all(c != x and abs(c - x) != len(q) - r for r, x in enumerate(q)):
            q.append(c)
            solve(q, n)  # finds: result-dropped solve
            q.pop()
print(solve([], 4))
