// What the two layouts of a tree share: whole (tree-whole.ts) and folded (tree-folded.ts).
import { hierarchy, tree } from "d3-hierarchy";
import type { TreeItem } from "#wasm";

export const BOX_HEIGHT = 16;
/** A stub's cross stands this far above its row's middle, which leaves the rest of the row to its label. */
export const STUB_RISE = 5;
/** The room above the root's centre, and below the last row's. */
export const MARGIN = { top: 11, bottom: 17 };
/** The width of a character, in a node's box and in a caption. See tree.css. */
const CHARACTER = { box: 6.65, caption: 6.05 };

export interface Size {
  width: number;
  height: number;
}

/** An item is drawn as a box with `text` in it or, without that, as a bare mark that may get a caption. */
export interface Placed {
  item: TreeItem;
  parent: Placed | undefined;
  children: Placed[];
  depth: number;
  x: number;
  y: number;
  /** Its share of its row. */
  width: number;
  text: string | undefined;
  /** Of a bare mark. */
  radius: number;
  /** The triangle that hangs from a folded node. */
  fold: Size | undefined;
}

export interface Layout {
  /** In the order of ids. */
  placed: Placed[];
  left: number;
  right: number;
  bottom: number;
  /** The scale that it was made for. */
  scale: number;
  /** Whether labels were left out for want of room. */
  abridged: boolean;
}

/** A mark for a choice that was not taken. */
export function isStub({ kind }: TreeItem): boolean {
  return kind === "refused" || kind === "cutoff";
}

/** Ties items to their parents, each with its label in a box unless it is a stub. */
export function link(items: TreeItem[]): Placed[] {
  const byId = new Map<number | undefined, Placed>();
  for (const item of items) {
    const parent = byId.get(item.parent);
    const depth = parent ? parent.depth + 1 : 0;
    const text = isStub(item) ? undefined : item.label;
    const placed = {
      item,
      parent,
      children: [],
      depth,
      x: 0,
      y: 0,
      width: 0,
      text,
      radius: 5,
      fold: undefined,
    };
    parent?.children.push(placed);
    byId.set(item.id, placed);
  }
  return [...byId.values()];
}

export function boxWidth(text: string): number {
  return Math.max(BOX_HEIGHT, Math.round(columnsOf(text) * CHARACTER.box + 7));
}

export function captionWidth(text: string): number {
  return columnsOf(text) * CHARACTER.caption + 2;
}

function columnsOf(text: string): number {
  let columns = 0;
  // Characters past the Latin alphabets are about twice as wide, and accents take no room.
  for (const character of text.replace(/\p{Mark}/gu, "")) columns += character > "\u2e7f" ? 2 : 1;
  return columns;
}

/** Gives `x` to each node: parents over the middle of their children, and families `gap` apart. */
export function tidy<Node extends { x: number; width: number }>(
  root: Node,
  childrenOf: (node: Node) => Node[],
  gap: number,
): void {
  tree<Node>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.data.width + b.data.width) / 2 + (a.parent === b.parent ? 0 : gap))(
      hierarchy(root, childrenOf),
    )
    .each(({ data, x }) => {
      data.x = x;
    });
}

/** The room that these take from side to side. */
export function spanOf(nodes: { x: number; width: number }[]): { left: number; right: number } {
  let [left, right] = [0, 0];
  for (const { x, width } of nodes) {
    left = Math.min(left, x - width / 2);
    right = Math.max(right, x + width / 2);
  }
  return { left, right };
}
