# input: graph = [[1,2],[0,3,4],[0],[1],[1,5],[4]], start = 1, k = 2
def at_distance(graph, start, k):
    seen, found = set(), []
    def spread(node, depth):
        seen.add(node)
        if depth == k:
            found.append(node)
            return
        for other in graph[node]:
            if other not in seen:
                spread(other, depth + 1)
    spread(start, 0)
    return found
