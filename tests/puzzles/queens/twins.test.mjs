// The vector kernel against the plain one, job by job, with lanes of both widths.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildWasm } from "../../../scripts/lib/wasm.mjs";

const { folder, wasm } = buildWasm({ twins: true, only: ["queens"] });
const { initSync, QueensCounter, queensFind, queensPlainSum } = await import(
  pathToFileURL(join(folder, "retrace.js"))
);
initSync({ module: readFileSync(wasm) });

/** Compares the first `most` jobs, which are a shuffled sample, in runs of `run`. Returns their sum. */
function compare(input, most, run) {
  const counter = new QueensCounter(input);
  let total = 0n;
  for (let start = 0; start < Math.min(most, counter.jobs()); start += run) {
    const sum = counter.sum(start, start + run);
    assert.equal(
      sum,
      queensPlainSum(input, start, start + run),
      `${JSON.stringify(input)} from job ${start}`,
    );
    total += sum;
  }
  counter.free();
  return total;
}

test("the kernels agree on empty boards of every size", () => {
  for (let n = 1; n <= 22; n++) {
    const total = compare({ n }, n > 19 ? 120 : 40, 20);
    assert.equal(total > 0n, n !== 2 && n !== 3);
  }
});

test("the kernels agree whichever rows are given, and so for every pattern of gaps", () => {
  let seed = 24;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  for (let round = 0; round < 300; round++) {
    const n = 4 + below(19);
    const given = Array.from(
      queensFind({ n }),
      (column, row) => String.fromCharCode(97 + column) + (n - row),
    );
    for (let open = below(Math.min(n, 13)); open > 0; open--) given.splice(below(given.length), 1);
    assert.ok(compare({ n, given }, Infinity, 100_000) > 0n);
  }
});
