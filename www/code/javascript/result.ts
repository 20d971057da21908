// An entry point's result, as JSON has it.
import { format } from "node-inspect-extracted";
import { isObject } from "./things.js";
import { levelsOf, TreeNode } from "./trees.js";

/** A generator does its work only as it is read. */
export function drained(result: unknown): unknown {
  const isIterator = isObject(result) && Symbol.iterator in result && "next" in result;
  return isIterator ? [...(result as Iterable<unknown>)] : result;
}

/** JSON has whole numbers of any size, but `stringify` will write them only as strings. */
const BIGINT_MARK = "\0bigint ";

function plain(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return BIGINT_MARK + value;
  if (value instanceof TreeNode) return levelsOf(value);
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, item]) => [String(key), item]));
  return value instanceof Set || ArrayBuffer.isView(value) ? Array.from(value as Set<unknown>) : value;
}

/** Numbers, strings and arrays of them need no replacer, which makes `stringify` many times slower. */
function isPlain(value: unknown): boolean {
  if (Array.isArray(value)) return !("toJSON" in value) && value.every(isPlain);
  return typeof value === "number" || typeof value === "string";
}

export function jsonOf(result: unknown): string {
  try {
    const json = JSON.stringify(result, isPlain(result) ? undefined : plain) ?? "null";
    return json.replace(/"\\u0000bigint (-?\d+)"/g, "$1");
  } catch {
    // It holds itself.
    return JSON.stringify(format(result));
  }
}
