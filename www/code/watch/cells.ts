// The state that is drawn, as rows of cells.
import type { StatePicture } from "#recording";
import type { Value } from "../../kit/value.js";
import { isCollection, valueText } from "../../kit/value-text.js";

/** A list or a string is one row. */
export function rowsOf({ value, isGrid }: StatePicture): Value[][] {
  return isGrid ? itemsOf(value).map(itemsOf) : [itemsOf(value)];
}

/** The rows and columns of the cells that the step changed or read. */
export function marksOf({ marked, isGrid }: StatePicture): number[][] {
  return isGrid ? marked : marked.map((place) => [0, ...place]);
}

/** A cell has no room for quotes or spaces. */
export function faceOf(value: Value, language: string): string {
  return typeof value === "string" ? value : valueText(value, language).replaceAll(", ", ",");
}

function itemsOf(value: Value): Value[] {
  if (typeof value === "string") return [...value];
  return isCollection(value) && value.kind !== "map" ? value.items : [];
}
