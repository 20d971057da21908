// A value, as a programming language would write it.
import type { Value } from "./value.js";

export type Collection = Extract<Value, { kind: "list" | "tuple" | "set" | "map" }>;

/** An item of a collection. Only a map's has a key. */
export interface Entry {
  key?: Value;
  value: Value;
}

const NULLS: Record<string, string> = { python: "None", rust: "None", cpp: "nullptr" };
const IN_PYTHON: Record<string, string> = {
  true: "True",
  false: "False",
  Infinity: "inf",
  "-Infinity": "-inf",
  NaN: "nan",
};

export function isCollection(value: Value): value is Collection {
  return typeof value === "object" && value !== null && value.kind !== "other";
}

export function entriesOf(collection: Collection): Entry[] {
  return collection.kind === "map"
    ? collection.entries.map(([key, value]) => ({ key, value }))
    : collection.items.map((value) => ({ value }));
}

export function bracketsOf(collection: Collection, language: string): [open: string, close: string] {
  if (collection.kind === "map") return ["{", "}"];
  if (collection.kind === "list") return ["[", "]"];
  const size = collection.items.length + (collection.omitted ?? 0);
  if (collection.kind === "tuple") return ["(", size === 1 ? ",)" : ")"];
  return language === "python" && size === 0 ? ["set(", ")"] : ["{", "}"];
}

/** `language` is a value of the attribute `code`. Past `most` items, each collection trails off. */
export function valueText(value: Value, language: string, most = Infinity): string {
  if (value === null) return NULLS[language] ?? "null";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object") return (language === "python" && IN_PYTHON[`${value}`]) || `${value}`;
  if (value.kind === "other") return value.text;
  const entries = entriesOf(value);
  const items = entries.slice(0, most).map((entry) => entryText(entry, language, most));
  if (entries.length > most || value.omitted) items.push("…");
  const [open, close] = bracketsOf(value, language);
  return open + items.join(", ") + close;
}

export function keyText({ key }: Entry, language: string): string {
  return key === undefined ? "" : `${valueText(key, language)}: `;
}

export function entryText(entry: Entry, language: string, most: number): string {
  return keyText(entry, language) + valueText(entry.value, language, most);
}
