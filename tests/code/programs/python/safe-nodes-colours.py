# input: graph = [[1,2],[2,3],[5],[0],[5],[],[]]
class Solution:
    def eventualSafeNodes(self, graph):
        visited, on_path, order = set(), set(), []
        def has_cycle(node):
            if node in on_path:
                return True
            if node in visited:
                return False
            visited.add(node)
            on_path.add(node)
            for other in graph[node]:
                if has_cycle(other):
                    return True
            on_path.remove(node)
            order.append(node)
            return False
        return [node for node in range(len(graph)) if not has_cycle(node)]
