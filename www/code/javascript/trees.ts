// The binary tree that LeetCode defines for a solution, and the list by levels that stands for one.

export class TreeNode {
  val: unknown;
  left: TreeNode | null;
  right: TreeNode | null;

  constructor(val: unknown = 0, left: TreeNode | null = null, right: TreeNode | null = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

/** @param type the program's own class of node, if it has one */
export function treeFrom(levels: unknown[], type: typeof TreeNode): TreeNode | null {
  const nodes = levels.map((value) => (value === null ? null : new type(value)));
  for (const [place, parent] of nodes.filter((node) => node !== null).entries()) {
    parent.left = nodes[2 * place + 1] ?? null;
    parent.right = nodes[2 * place + 2] ?? null;
  }
  return nodes[0] ?? null;
}

/** Each node is taken once, so that one which leads back to itself ends too. */
export function levelsOf(root: TreeNode): unknown[] {
  const nodes = new Set([root]);
  const levels = [root.val];
  for (const { left, right } of nodes) {
    for (const child of [left, right]) {
      levels.push(child ? child.val : null);
      if (child) nodes.add(child);
    }
  }
  return levels.slice(0, levels.findLastIndex((value) => value !== null) + 1);
}
