# input:
def dfs(graph, start, visited=None):
    if visited is None:
        visited = set()
    visited.add(start)
    print(start)
    for nxt in graph[start]:
        if nxt not in visited:
            dfs(graph, nxt, visited)
    return visited
graph = {0: [1, 2], 1: [0, 3, 4], 2: [0], 3: [1], 4: [2, 3]}
print(sorted(dfs(graph, 0)))
