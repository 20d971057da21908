// Which panel goes where, for a given width. Panels that share a slot get tabs.
import type { Panel } from "../panels/names.js";

export type Size = "wide" | "medium" | "narrow";
export type Slot = Panel[];
/** Rows of slots, from the top. */
export type Column = Slot[][];

export interface Arrangement {
  size: Size;
  columns: Column[];
  /** Goes under the controls, so that they stay next to the picture. */
  below?: Slot;
}

/** A run's panels, by the room that they need. */
export interface Cast {
  picture: Panel[];
  /** The tree or the table that stands in for it, and the code. */
  large: Panel[];
  /** Lists of a few lines. */
  small: Panel[];
  /** Whether the others must be in view with the sentence, and so cannot go under the controls. */
  staysAbove: boolean;
}

/** The least width of a lane, in pixels, for three columns and for two. Compared lanes put up with less. */
const WIDE = 1000;
const MEDIUM = { alone: 600, compared: 450 };

export function sizeOf(figureWidth: number, lanes: number): Size {
  if (lanes > 1) return figureWidth / lanes >= MEDIUM.compared ? "medium" : "narrow";
  return figureWidth >= WIDE ? "wide" : figureWidth >= MEDIUM.alone ? "medium" : "narrow";
}

/** With `spread`, as when an author names the panels, small ones get a slot each where there is room. */
export function arrange(cast: Cast, size: Size, spread: boolean): Arrangement {
  const { picture, large, small } = cast;
  const slots = (room: number): Slot[] =>
    small.length <= (spread ? room : 1) ? small.map((panel) => [panel]) : [small];
  if (size === "narrow") {
    const [first, ...others] = [...picture, ...large, ...small];
    if (cast.staysAbove && picture.length) return { size, columns: withoutGaps([[[picture], [others]]]) };
    return { size, columns: first ? [[[[first]]]] : [], ...(others.length && { below: others }) };
  }
  const [first, second] = large.map((panel) => [panel]);
  let columns: Column[];
  if (!picture.length && !first) columns = slots(size === "wide" ? 4 : 2).map((slot) => [[slot]]);
  else if (size === "wide" && second) columns = [[[picture]], [[first ?? []], slots(2)], [[second]]];
  else if (size === "medium" && picture.length && first) columns = [[[picture], [small]], [[large]]];
  else if (size === "medium" && second) columns = [[[first ?? []], [small]], [[second]]];
  else columns = [[[picture]], [[large]], slots(3).map((slot) => [slot])];
  return { size, columns: withoutGaps(columns) };
}

export function slotsOf({ columns, below }: Arrangement): Slot[] {
  return [...columns.flat(2), ...(below ? [below] : [])];
}

function withoutGaps(columns: Column[]): Column[] {
  const isFilled = (items: unknown[]) => items.length > 0;
  return columns.map((rows) => rows.map((row) => row.filter(isFilled)).filter(isFilled)).filter(isFilled);
}
