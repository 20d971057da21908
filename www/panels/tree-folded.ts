// A large tree: the current path with its siblings, and a triangle for each finished subtree.
import type { Overview, TreeItem } from "#wasm";
import { clamp } from "../base/clamp.js";
import {
  BOX_HEIGHT,
  boxWidth,
  type Layout,
  link,
  type Placed,
  type Size,
  spanOf,
  tidy,
} from "./tree-layout.js";

export const LEVEL_HEIGHT = 42;
/** An item may reach this far below its centre before it is in the next row's way. */
export const REACH = 28;
/** For the diamond at the side of a memo hit. */
const MEMO_ROOM = 18;
/** The height of a triangle's node count. */
const COUNT_HEIGHT = 10;
/** Spread further apart, small triangles would look like a large tree. */
const MOST_SPARE = 1.5;

/** The triangle for a subtree of so many nodes. */
export type FoldSize = (nodes: number) => Size;

/** In a tree by itself, every triangle fits its row. */
export const modestFolds: FoldSize = (nodes) => ({
  width: Math.min(33, 22 + 2.4 * Math.log10(nodes)),
  height: 18,
});

/**
 * In a comparison a node has the same area in both trees, on the scale at which the larger search fills the panel.
 * The triangles of a finished search make a block of one shape, so the cheaper is both narrower and shorter.
 */
export function proportionalFolds(own: Overview, searches: Overview[], panel: Size): FoldSize {
  const branchesOf = ({ depths: [, count = 1] }: Overview) => count;
  const most = Math.max(...searches.map(({ counts }) => counts.nodes));
  const block = panel.width * Math.min(0.8, 0.3 * Math.max(...searches.map(branchesOf)));
  const branches = branchesOf(own);
  return (nodes) => {
    const side = Math.sqrt((nodes * branches) / most);
    const height = 0.45 * panel.height * Math.min(side, 1.3);
    return { width: Math.max(3, (block / branches) * side), height: Math.max(4, height) };
  };
}

/** Whether a triangle has room inside for its count, which otherwise goes below it. */
export function holdsCount({ width, height }: Size): boolean {
  return width >= 22 && height >= 16;
}

/** The room that an item needs in a row. */
export function slotFor({ label }: TreeItem): number {
  return boxWidth(label) + 5;
}

/** A placed item, or room that is kept clear. */
interface Slot {
  x: number;
  width: number;
  children: Slot[];
}

/** Every choice gets a `slot` of room before it is tried, so that nodes stay put as their siblings appear. */
export function layOutFolded(items: TreeItem[], slot: number, foldSize: FoldSize): Layout {
  const placed = link(items);
  const kept = new Map<Slot, Slot[]>();
  let bottom = 0;
  for (const each of placed) {
    const { item, children } = each;
    each.y = each.depth * LEVEL_HEIGHT;
    each.fold = item.kind === "folded" ? foldSize(item.nodes) : undefined;
    each.width = Math.max(
      slot,
      (each.fold?.width ?? 0) + 1,
      item.kind === "memo" ? slotFor(item) + MEMO_ROOM : 0,
    );
    const reach = each.fold ? reachOf(each.fold) : REACH;
    bottom = Math.max(bottom, each.y + Math.max(reach + 2, REACH));
    if (item.kind === "node") {
      const untried = Math.max(0, item.choices - children.length);
      kept.set(
        each,
        Array.from({ length: untried }, () => ({ x: 0, width: slot, children: [] })),
      );
    } else if (reach > REACH) {
      kept.set(each, column(each.width, Math.ceil((reach - REACH) / LEVEL_HEIGHT)));
    }
  }
  const [root] = placed;
  if (root) tidy<Slot>(root, (node) => node.children.concat(kept.get(node) ?? []), 6);

  const shifts = new Map<Placed | undefined, number>();
  for (const each of placed) {
    const shift = shifts.get(each.parent) ?? 0;
    each.x += shift;
    shifts.set(each, shift + slot * overhang(each.item));
  }
  return { placed, ...spanOf(placed), bottom, scale: 1, abridged: false };
}

/** Fits the one row of a finished search into `room`, if need be by dropping its labels. */
export function fitRow(layout: Layout, room: number): Layout {
  const [root, ...row] = layout.placed;
  if (!root || layout.right - layout.left <= room || row.some(({ parent }) => parent !== root)) return layout;
  const spare = (room - row.reduce((total, { fold }) => total + (fold?.width ?? 0), 0)) / (row.length + 1);
  for (const each of row) {
    each.width = (each.fold?.width ?? 0) + clamp(spare, 1, MOST_SPARE);
    Object.assign(each, { text: undefined, radius: clamp(each.width / 3, 1.2, 5) });
  }
  tidy(root, ({ children }) => children, 0);
  const { left, right } = spanOf(layout.placed);
  return { ...layout, left, right, abridged: true };
}

function reachOf(fold: Size): number {
  return BOX_HEIGHT / 2 + fold.height + (holdsCount(fold) ? 0 : COUNT_HEIGHT);
}

/** Keeps the rows under a tall triangle clear. */
function column(width: number, rows: number): Slot[] {
  return rows ? [{ x: 0, width, children: column(width, rows - 1) }] : [];
}

/** A very wide row is not centred, or its first items would be out of sight of their parent. In slots. */
function overhang({ choices }: TreeItem): number {
  return choices > 16 ? choices / 2 - 4 : 0;
}
