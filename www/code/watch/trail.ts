// The cells that a search has visited, if it keeps them apart from its grid: in `seen`, `visited` or `path`.
import type { CodeScene } from "#recording";
import type { Value } from "../../kit/value.js";
import { isCollection } from "../../kit/value-text.js";

type Place = [row: number, column: number];

/** The variable whose places come and go, on a grid that the search leaves as it is. */
export function trailName(samples: CodeScene[]): string | undefined {
  const varies = (read: (scene: CodeScene) => unknown) =>
    new Set(samples.flatMap((scene) => read(scene) ?? [])).size > 1;
  if (varies(({ picture }) => (picture?.isGrid ? JSON.stringify(picture.value) : undefined)))
    return undefined;
  // A call begins with none of its own lists, such as its neighbours.
  const known = samples.flatMap(({ deed, variables, shared }) =>
    deed.kind === "enter" ? [...variables, ...shared] : shared,
  );
  const names = new Set(known.map(({ name }) => name));
  return [...names].find((name) => varies((scene) => trailAt(scene, name)?.length));
}

/** Its places: those that it lists, or those that are true in a grid of flags. */
export function trailAt({ variables, shared, picture }: CodeScene, name: string): Place[] | undefined {
  const variable = [...variables, ...shared].find((one) => one.name === name);
  if (!variable || !picture?.isGrid || picture.name === name) return undefined;
  const items = wholeItems(variable.value);
  if (!items) return undefined;
  const listed = items.map(placeOf);
  if (listed.every((place) => place !== undefined)) return listed;
  const rows = items.map(wholeItems);
  const isFlags = rows.every((row) => row?.every((flag) => typeof flag === "boolean"));
  if (!isFlags || rows.length !== wholeItems(picture.value)?.length) return undefined;
  return rows.flatMap((flags = [], row) =>
    flags.flatMap((flag, column): Place[] => (flag ? [[row, column]] : [])),
  );
}

/** `(1, 2)`, `[1, 2]` or, as a JavaScript Set has it, `"1,2"`. */
function placeOf(value: Value): Place | undefined {
  const [row, column, ...rest] =
    (typeof value === "string" ? /^(\d+)\D+(\d+)$/.exec(value)?.slice(1).map(Number) : wholeItems(value)) ??
    [];
  return typeof row === "number" && typeof column === "number" && !rest.length ? [row, column] : undefined;
}

/** Part of a trail would mislead. */
function wholeItems(value: Value): Value[] | undefined {
  return isCollection(value) && value.kind !== "map" && !value.omitted ? value.items : undefined;
}
