# input: edges = [[0,1],[1,2],[2,3],[3,0],[0,2]], k = 3
def colour_graph(edges, k) -> Optional[dict]:
    neighbours = defaultdict(list)
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)
    nodes = sorted(neighbours)

    def assign(colours):
        if len(colours) == len(nodes):
            return colours
        node = nodes[len(colours)]
        for colour in range(k):
            if any(colours.get(other) == colour for other in neighbours[node]):
                continue
            colours[node] = colour
            result = assign(colours)
            if result is not None:
                return result
            del colours[node]
        return None

    return assign({})
