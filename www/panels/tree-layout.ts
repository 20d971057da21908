// Where each item of a tree goes.
import { hierarchy, tree } from "d3-hierarchy";
import type { TreeItem } from "#wasm";

export const LEVEL_HEIGHT = 46;
const CHARACTER_WIDTH = 7.3;

export interface Placed {
  item: TreeItem;
  parent: Placed | undefined;
  children: Placed[];
  x: number;
  y: number;
  depth: number;
}

export interface Layout {
  /** In the order of ids. */
  placed: Placed[];
  left: number;
  right: number;
  bottom: number;
}

export function labelWidth(label: string): number {
  // Characters past the Latin alphabets are about twice as wide.
  const columns = [...label].reduce((sum, character) => sum + (character > "\u2e7f" ? 2 : 1), 0);
  return Math.min(columns, 16) * CHARACTER_WIDTH + 5;
}

/** The room that an item's label and shape need. */
export function widthOf({ label, kind }: TreeItem): number {
  return Math.max(kind === "refused" ? 16 : 24, labelWidth(label));
}

/**
 * A whole tree is packed tightly, and then widened by `stretch`. For one that is still growing, give a `slot` width: every choice
 * then gets that much room before it is tried, so that nodes stay put as their siblings appear.
 */
export function layOut(
  items: TreeItem[],
  { slot, stretch = 1 }: { slot?: number; stretch?: number } = {},
): Layout {
  const byId = new Map<number | undefined, Placed>();
  for (const item of items) {
    const parent = byId.get(item.parent);
    // A cutoff after the last choice skips nothing, so there is nothing to draw.
    if (item.kind === "cutoff" && parent?.children.length === parent?.item.choices) continue;
    const placed = { item, parent, children: [], x: 0, y: 0, depth: parent ? parent.depth + 1 : 0 };
    parent?.children.push(placed);
    byId.set(item.id, placed);
  }
  const layout = { placed: [...byId.values()], left: 0, right: 0, bottom: 0 };

  const childrenOf = (placed: Placed | undefined) =>
    slot && placed?.item.kind === "node"
      ? Array.from({ length: placed.item.choices }, (_, index) => placed.children[index])
      : placed?.children;
  const width = (placed: Placed | undefined) => slot ?? widthOf(placed?.item as TreeItem);
  tree<Placed | undefined>()
    .nodeSize([stretch, LEVEL_HEIGHT])
    .separation((a, b) => (width(a.data) + width(b.data)) / 2 + (a.parent === b.parent ? 0 : 6))(
      hierarchy(layout.placed[0], childrenOf),
    )
    .each((node) => {
      const { data, y } = node;
      const x = node
        .ancestors()
        .slice(1)
        .reduce((x, above) => x + (slot ?? 0) * overhang(above.data), node.x);
      if (data) Object.assign(data, { x, y });
      layout.left = Math.min(layout.left, x - width(data) / 2);
      layout.right = Math.max(layout.right, x + width(data) / 2);
      layout.bottom = Math.max(layout.bottom, y);
    });
  return layout;
}

/** A very wide row is not centred, or its first items would be out of sight of their parent. In slots. */
function overhang(parent: Placed | undefined): number {
  const choices = parent?.item.choices ?? 0;
  return choices > 16 ? choices / 2 - 4 : 0;
}
