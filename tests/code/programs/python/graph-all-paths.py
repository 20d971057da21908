# input: graph = [[1,2],[3],[1,3],[]]
class Solution:
    def allPathsSourceTarget(self, graph):
        paths, path = [], []
        def dfs(node):
            path.append(node)
            if node == len(graph) - 1:
                paths.append(list(path))
            for following in graph[node]:
                dfs(following)
            path.pop()
        dfs(0)
        return paths
