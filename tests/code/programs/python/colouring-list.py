# input: graph = [[2,3],[2,3,4],[0,1,3],[0,1,2],[1]], m = 3
def count_colourings(graph, m):
    colour = [0] * len(graph)
    def is_safe(v, c):
        for u in graph[v]:
            if colour[u] == c:
                return False
        return True
    def paint(v):
        if v == len(graph):
            return 1
        total = 0
        for c in range(1, m + 1):
            if is_safe(v, c):
                colour[v] = c
                total += paint(v + 1)
                colour[v] = 0
        return total
    return paint(0)
