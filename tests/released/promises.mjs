// What a release offered is data in promised/, and every later build must still offer it.
//
// To promise more, add an entry whose value is null, and run these tests with RECORD=1 on the build
// that is being released. Recording only fills gaps: it never changes a value.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";

const isRecord = (value) => value?.constructor === Object;

/** `seen` without what was added since: an object may gain fields, and a list may gain items. */
function withoutAdditions(seen, promised) {
  if (isRecord(seen) && isRecord(promised)) {
    const fields = Object.keys(promised);
    return Object.fromEntries(fields.map((field) => [field, withoutAdditions(seen[field], promised[field])]));
  }
  if (!Array.isArray(seen) || !Array.isArray(promised)) return seen;
  const kept = [];
  for (const item of seen) if (isDeepStrictEqual(item, promised[kept.length])) kept.push(item);
  return kept.length === promised.length ? kept : seen;
}

/** Checks each entry of `promised/<name>.json` against `observe(key, value)`, and reports all that differ. */
export async function assertKept(name, observe) {
  const file = new URL(`promised/${name}.json`, import.meta.url);
  const promises = JSON.parse(readFileSync(file, "utf8"));
  const [actual, expected] = [{}, {}];
  for (const [key, promised] of Object.entries(promises)) {
    const seen = await observe(key, promised);
    if (process.env.RECORD)
      promises[key] = isRecord(promised) ? { ...seen, ...promised } : (promised ?? seen);
    const kept = withoutAdditions(seen, promises[key]);
    if (!isDeepStrictEqual(kept, promises[key])) [actual[key], expected[key]] = [kept, promises[key]];
  }
  if (process.env.RECORD) writeFileSync(file, `${JSON.stringify(promises, null, 2)}\n`);
  assert.deepEqual(actual, expected);
}
