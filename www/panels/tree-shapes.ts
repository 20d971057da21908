// The outlines of a tree's items and edges, as path data. An item's is drawn from its centre.
import { LEVEL_HEIGHT, REACH } from "./tree-folded.js";
import { BOX_HEIGHT, boxWidth, isStub, type Placed, STUB_RISE } from "./tree-layout.js";

const HALF = BOX_HEIGHT / 2;

/** From an item's centre to its side. */
export function sideOf({ text, radius }: Placed): number {
  return text === undefined ? radius : boxWidth(text) / 2;
}

/** A box, a dot, a cross, or the two strokes of a cutoff. */
export function outlineOf(placed: Placed): string {
  const { item, text, radius } = placed;
  if (text !== undefined) return roundedBox(sideOf(placed), HALF, text ? 5 : HALF);
  const arm = 0.7 * radius;
  if (item.kind === "refused")
    return `m${-arm} ${-STUB_RISE - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  if (item.kind === "cutoff") return `m${-radius} ${-STUB_RISE}l${2 * radius} -4m0 5l${-2 * radius} 4`;
  return roundedBox(0.8 * radius, 0.8 * radius, 0.8 * radius);
}

/** From an item's centre down to where its triangle hangs. */
export function footOf({ text, radius }: Placed): number {
  return text === undefined ? 0.8 * radius : HALF;
}

export function triangleOf(placed: Placed): string {
  if (!placed.fold) return "";
  const { width, height } = placed.fold;
  const apex = Math.min(3, width / 8);
  return `m${-apex} ${footOf(placed)}h${2 * apex}l${width / 2 - apex} ${height}h${-width}z`;
}

export function straightEdge(placed: Placed): string {
  const { parent, x } = placed;
  if (!parent) return "";
  return `M${parent.x} ${parent.y + (parent.text === undefined ? 0 : HALF)}L${x} ${topOf(placed)}`;
}

/** The rows of a folded tree are wide, and straight edges would run through the items beside them. */
export function squareEdge(placed: Placed): string {
  const { parent, x, y } = placed;
  return parent ? `M${parent.x} ${parent.y}V${y - LEVEL_HEIGHT + REACH + 1}H${x}V${topOf(placed)}` : "";
}

function topOf({ item, text, radius, y }: Placed): number {
  return y - (text === undefined ? radius + (isStub(item) ? STUB_RISE - 1 : 0) : HALF);
}

function roundedBox(across: number, down: number, radius: number): string {
  const [flat, upright] = [2 * (across - radius), 2 * (down - radius)];
  const corner = (x: number, y: number) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return `m${radius - across} ${-down}h${flat}${corner(1, 1)}v${upright}${corner(-1, 1)}h${-flat}${corner(-1, -1)}v${-upright}${corner(1, -1)}z`;
}
