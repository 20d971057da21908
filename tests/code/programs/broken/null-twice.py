# input: root = [1,2,3], targetSum = 3
def pathSum(root, targetSum):
    res = []
    def go(node, path):
        if not node:
            if sum(path) == targetSum:
                res.append(path)  # finds: repeated-answers res
            return
        go(node.left, path + [node.val])
        go(node.right, path + [node.val])
    go(root, [])
    return res
