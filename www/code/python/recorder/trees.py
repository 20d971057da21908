"""The binary tree that LeetCode defines for a solution, and the list by levels that stands for one."""

from collections import deque
from typing import Any


class TreeNode:
    def __init__(self, val: Any = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


def tree_from(levels: list[Any], node_class: type[TreeNode]) -> TreeNode | None:
    nodes = deque(None if value is None else node_class(value) for value in levels)
    root = nodes.popleft() if nodes else None
    parents = deque([root] if root else [])
    while parents and nodes:
        parent = parents.popleft()
        parent.left = nodes.popleft()
        parent.right = nodes.popleft() if nodes else None
        parents.extend(filter(None, (parent.left, parent.right)))
    return root


def levels_of(root: TreeNode) -> list[Any]:
    nodes: list[TreeNode | None] = [root]
    for node in nodes:
        if node:
            nodes += (node.left, node.right)
    while not nodes[-1]:
        nodes.pop()
    return [node and node.val for node in nodes]
