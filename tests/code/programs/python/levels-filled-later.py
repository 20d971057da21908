# input: tree = [3,9,20,4,0,15,7]
def levels(tree):
    rows = []
    def visit(i, depth):
        if i >= len(tree) or not tree[i]:
            return
        if depth == len(rows):
            rows.append([])
        rows[depth].append(tree[i])
        visit(2 * i + 1, depth + 1)
        visit(2 * i + 2, depth + 1)
    visit(0, 0)
    return rows
