// A value's text in pieces, which tell what changed from an earlier value, down to the item.
import type { Value } from "../kit/value.js";
import {
  bracketsOf,
  type Collection,
  type Entry,
  entriesOf,
  entryText,
  isCollection,
  keyText,
  valueText,
} from "../kit/value-text.js";

export interface Piece {
  text: string;
  change?: "added" | "altered" | "removed";
}

/** An item and its earlier self. One that was added or removed has only one of them. */
type Pair = [now: Entry | undefined, before: Entry | undefined];

/** Of a long collection, only the items this near to its start, or to one of its first changes, are written. */
const REACH = 24;

/** A variable that had no value `before` counts as added. */
export function piecesOf(now: Value, before: Value | undefined, language: string): Piece[] {
  const whole = () => valueText(now, language, REACH);
  if (before === undefined) return [{ text: whole(), change: "added" }];
  if (isSame(now, before)) return [{ text: whole() }];
  if (!isCollection(now) || !isCollection(before) || now.kind !== before.kind) {
    return [{ text: whole(), change: "altered" }];
  }
  const [open, close] = bracketsOf(now, language);
  const pieces = [{ text: open }, ...itemPieces(now, before, language), { text: close }];
  return pieces.reduce(joinUnchanged, []);
}

function itemPieces(now: Collection, before: Collection, language: string): Piece[] {
  const pairUp = now.kind === "set" || now.kind === "map" ? pairByKey : pairByPlace;
  const pairs = pairUp(entriesOf(now), entriesOf(before));
  const changed = pairs.flatMap(([now, before], index) => (isSameEntry(now, before) ? [] : index));
  const centres = changed.length ? changed.slice(0, REACH) : [0];
  const isNear = (index: number) => centres.some((centre) => Math.abs(centre - index) <= REACH);

  const pieces: Piece[] = [];
  let comma = "";
  let isEliding = false;
  for (const [index, [item, earlier]] of pairs.entries()) {
    const wasEliding: boolean = isEliding;
    isEliding = !isNear(index);
    if (isEliding) {
      if (!wasEliding) pieces.push({ text: `${comma}…` });
    } else if (item && earlier) {
      pieces.push(
        { text: comma + keyText(item, language) },
        ...piecesOf(item.value, earlier.value, language),
      );
    } else if (item) {
      pieces.push({ text: comma }, { text: entryText(item, language, REACH), change: "added" });
    } else if (earlier) {
      // It has no comma, so that the rest reads as the value that is there.
      pieces.push({ text: entryText(earlier, language, REACH), change: "removed" });
      continue;
    }
    comma = ", ";
  }
  return now.omitted && !isEliding ? [...pieces, { text: `${comma}…` }] : pieces;
}

/** Items keep their places, but for those after a stretch that grew or shrank. */
function pairByPlace(now: Entry[], before: Entry[]): Pair[] {
  const shorter = Math.min(now.length, before.length);
  let head = 0;
  while (head < shorter && isSameEntry(now[head], before[head])) head++;
  let tail = 0;
  while (head + tail < shorter && isSameEntry(now.at(-1 - tail), before.at(-1 - tail))) tail++;
  const longer = Math.max(now.length, before.length);
  const at = (entries: Entry[], index: number) => {
    if (index >= longer - tail) return entries.at(index - longer);
    return index < entries.length - tail ? entries[index] : undefined;
  };
  return Array.from({ length: longer }, (_, index) => [at(now, index), at(before, index)]);
}

/** What was removed is shown where it stood. */
function pairByKey(now: Entry[], before: Entry[]): Pair[] {
  const identity = (entry: Entry) => keyText(entry, "python") || valueText(entry.value, "python");
  const unpaired = new Map(before.map((entry, index) => [identity(entry), index]));
  const pairs = now.map((entry): Pair => {
    const key = identity(entry);
    const earlier = before[unpaired.get(key) ?? before.length];
    unpaired.delete(key);
    return [entry, earlier];
  });
  for (const index of unpaired.values()) pairs.splice(index, 0, [undefined, before[index]]);
  return pairs;
}

function isSame(one: Value, other: Value): boolean {
  if (Object.is(one, other)) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return false;
  if (one.kind === "other" || other.kind === "other") return valueText(one, "") === valueText(other, "");
  const [these, those] = [entriesOf(one), entriesOf(other)];
  return (
    one.kind === other.kind &&
    these.length === those.length &&
    these.every((entry, index) => isSameEntry(entry, those[index]))
  );
}

function isSameEntry(one: Entry | undefined, other: Entry | undefined): boolean {
  return !!one && !!other && isSame(one.key ?? null, other.key ?? null) && isSame(one.value, other.value);
}

function joinUnchanged(joined: Piece[], piece: Piece): Piece[] {
  const last = joined.at(-1);
  if (last && !last.change && !piece.change) last.text += piece.text;
  else if (piece.text) joined.push({ ...piece });
  return joined;
}
