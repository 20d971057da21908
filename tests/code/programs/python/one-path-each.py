# input: adj = [[1,2],[3,4],[3,5],[],[],[]]
def routes(adj):
    seen, out = set(), []
    def go(u, path):
        seen.add(u)
        if not adj[u]:
            out.append(path)
        for v in adj[u]:
            if v not in seen:
                go(v, path + [v])
    go(0, [0])
    return out
