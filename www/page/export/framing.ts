// Where a drawing goes in its window. The scale is the same in every frame, so that nothing jumps.
import { clamp } from "../../base/clamp.js";
import type { Box, Drawing } from "./studio.js";
import { rounded } from "./xml.js";

/** Below this a tree's labels cannot be read, so the window follows the search instead of showing it all. */
const SMALLEST_TREE_SCALE = 0.62;
const FOLLOWED_TREE_SCALE = 0.9;
const LARGEST_TREE_SCALE = 1.25;
/** Room for strokes, which a bounding box leaves out. */
const TREE_MARGIN = 3;

export interface Framing {
  width: number;
  height: number;
  /** A transform for each drawing, which centres it in a window at least as large as the framing. */
  place(window: Box): string[];
}

/**
 * Fits one drawing from each frame into at most this much room. A tree has the scale of those that
 * it is `compared` with, so that the cheaper search looks smaller.
 */
export function frame(
  drawings: Drawing[],
  maxWidth: number,
  maxHeight: number,
  compared: Drawing[][] = [],
): Framing {
  const isTree = (drawings: Drawing[]) => drawings.some(({ focus }) => focus);
  const whole = union(drawings, isTree(drawings) ? TREE_MARGIN : 0);
  const trees = [drawings, ...compared].filter(isTree).map((tree) => union(tree, TREE_MARGIN));
  const scale = isTree(drawings)
    ? Math.min(...trees.map(({ width, height }) => treeScale(maxWidth / width, maxHeight / height)))
    : Math.min(maxWidth / whole.width, maxHeight / whole.height);
  return {
    width: Math.min(maxWidth, Math.ceil(whole.width * scale)),
    height: Math.min(maxHeight, Math.ceil(whole.height * scale)),
    place(window) {
      const across = follower(window.width, whole.x * scale, whole.width * scale);
      const down = follower(window.height, whole.y * scale, whole.height * scale);
      return drawings.map(({ focus = { x: 0, y: 0 } }) => {
        const factor = rounded(scale, 4);
        return `matrix(${factor},0,0,${factor},${across(focus.x * scale)},${down(focus.y * scale)})`;
      });
    },
  };
}

/** From the scales at which the tree would just fit each way. */
function treeScale(byWidth: number, byHeight: number): number {
  const largest = byWidth < SMALLEST_TREE_SCALE ? FOLLOWED_TREE_SCALE : Math.min(byWidth, LARGEST_TREE_SCALE);
  return clamp(byHeight, SMALLEST_TREE_SCALE, largest);
}

function union(drawings: Drawing[], margin: number): Box {
  const boxes = drawings.map(({ box }) => box);
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + margin;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + margin;
  return { x, y, width: right - x, height: bottom - y };
}

/** Along one axis, gives the offset for each focus in turn. It moves only when the focus nears an edge. */
function follower(window: number, start: number, length: number): (focus: number) => number {
  if (length <= window + 1) return () => rounded((window - length) / 2 - start);
  let offset: number | undefined;
  return (focus) => {
    if (offset === undefined || Math.abs(focus + offset - window / 2) > window * 0.4)
      offset = window / 2 - focus;
    offset = clamp(offset, window - start - length, -start);
    return rounded(offset);
  };
}
