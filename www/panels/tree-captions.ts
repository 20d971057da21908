// The labels that stand outside their items: under a bare mark, or over a box that shows a partial answer.
import { clamp } from "../base/clamp.js";
import type { Box } from "./camera.js";
import {
  BOX_HEIGHT,
  boxWidth,
  captionWidth,
  isStub,
  type Layout,
  type Placed,
  STUB_RISE,
} from "./tree-layout.js";

const HEIGHT = 12;

/** The middle of a label, from its item. */
export interface Caption {
  x: number;
  y: number;
}

export const UNDER_STUB: Caption = { x: 0, y: 6 };

/**
 * A label with room of its own is always shown. The others compete for what is free: the current item's
 * first, then those of the path, then those of the choices along it, the latest first.
 */
export function placeCaptions(layout: Layout, visible: Placed[], path: Placed[]): Map<Placed, Caption> {
  const captions = new Map<Placed, Caption>();
  const taken = visible.map((placed) => ({ placed, box: boxOf(placed) }));
  const tried = new Set(visible);
  const alongPath = path.flatMap(({ children }) => children.filter((child) => tried.has(child)).reverse());
  const roomy = visible.filter((placed) => placed.text || captionWidth(placed.item.label) <= placed.width);
  for (const placed of new Set([...path, ...roomy, ...alongPath])) {
    const { item, text } = placed;
    // A partial answer that ends in its last choice says it already.
    if (!item.label || text?.endsWith(item.label)) continue;
    const half = captionWidth(item.label) / 2;
    const x = clamp(placed.x, layout.left + half, layout.right - half);
    const isFree = (dy: number) => {
      const box = {
        left: x - half,
        right: x + half,
        top: placed.y + dy - HEIGHT / 2,
        bottom: placed.y + dy + HEIGHT / 2,
      };
      if (
        box.bottom > layout.bottom ||
        taken.some((other) => other.placed !== placed && overlap(box, other.box))
      )
        return false;
      taken.push({ placed, box });
      return true;
    };
    const y = heightsFor(placed, placed === path[0]).find(isFree);
    if (y !== undefined) captions.set(placed, { x: x - placed.x, y });
  }
  return captions;
}

/** Where a label may go, the best first. The current item's may also clear a second line of marks. */
function heightsFor({ item, text, radius }: Placed, isCurrent: boolean): number[] {
  if (text !== undefined) return [-(BOX_HEIGHT + HEIGHT) / 2 - 1];
  const below = isStub(item) ? UNDER_STUB.y : radius + HEIGHT / 2;
  const above = -(isStub(item) ? STUB_RISE : 0) - radius - HEIGHT / 2 - 1;
  return isCurrent ? [below, below + 8, above, above - 8] : [below];
}

function boxOf({ item, text, radius, x, y }: Placed): Box {
  const [across, down] = text === undefined ? [radius, radius] : [boxWidth(text) / 2, BOX_HEIGHT / 2];
  const middle = isStub(item) ? y - STUB_RISE : y;
  return { left: x - across, right: x + across, top: middle - down, bottom: middle + down };
}

function overlap(a: Box, b: Box): boolean {
  const margin = 0.01;
  return (
    a.left + margin < b.right &&
    b.left + margin < a.right &&
    a.top + margin < b.bottom &&
    b.top + margin < a.bottom
  );
}
