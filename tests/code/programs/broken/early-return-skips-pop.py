# input: root = [5,4,8,1,2,3,4], targetSum = 16
class Solution:
    def pathSum(self, root, targetSum):
        res, path = [], []
        def dfs(node, left):
            if not node:
                return
            path.append(node.val)  # finds: not-undone path
            if not node.left and not node.right:
                if left == node.val:
                    res.append(path[:])
                return
            dfs(node.left, left - node.val)
            dfs(node.right, left - node.val)
            path.pop()
        dfs(root, targetSum)
        return res
