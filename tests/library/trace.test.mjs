// `trace`, and what the whole library shares.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as library from "../../dist/retrace.js";
import { PUZZLES } from "../puzzles/all.mjs";

const { init, InputError, trace } = library;
const beforeInit = (() => {
  try {
    return trace({ puzzle: "queens", n: 4 });
  } catch (error) {
    return error;
  }
})();
await init();

const refused = (code, field, message) => (error) => {
  assert.ok(error instanceof InputError);
  assert.deepEqual([error.code, error.field], [code, field]);
  assert.match(error.message, message);
  return true;
};

test("the library exports exactly its contract", () => {
  const shape = Object.entries(library).map(([name, value]) => [name, Object.keys(value).sort()]);
  const shared = { InputError: [], init: [], trace: [] };
  assert.deepEqual(
    Object.fromEntries(shape),
    Object.assign(shared, ...PUZZLES.map(({ library }) => library)),
  );
});

test("a call before init says what to do, and init twice is harmless", async () => {
  assert.match(beforeInit.message, /await init\(\)/);
  const run = trace({ puzzle: "queens", n: 4 });
  await init();
  assert.equal(run.at("end").result, 2n);
});

test("steps can be asked for in any order, by number or name", () => {
  const run = trace({ puzzle: "queens", n: 8 });
  const first = run.at("solution:1");
  assert.deepEqual(first.counts, { nodes: 114, pruned: 763, solutions: 1 });
  assert.equal(first.stack.length, 9);
  assert.equal(run.complete, false);
  assert.equal(run.length(), run.at("end").step + 1);
  assert.equal(run.complete, true);
  for (const form of [first.step, BigInt(first.step), ` ${first.step} `, "Solution: 1", "solution：１"]) {
    assert.deepEqual(run.at(form), first);
  }
  assert.deepEqual(run.at(0).counts, { nodes: 1, pruned: 0, solutions: 0 });
  assert.equal(run.at("prune:3").counts.pruned, 3);
  assert.ok(run.at("prune:3").event.reason);
  assert.ok(!("result" in first));
  assert.deepEqual([run.at("end").stack, run.at("end").result], [[], 92n]);
});

test("a step that does not exist is refused, and the run goes on working", () => {
  const run = trace({ puzzle: "queens", n: 3 });
  for (const step of [run.length(), "solution:1", "prune:1e30", 2n ** 64n]) {
    assert.throws(
      () => run.at(step),
      refused("no-such-step", "step", new RegExp(`last step is ${run.length() - 1}`)),
    );
  }
  for (const step of [-1, 1.5, Number.NaN, "", "solution:0", "memo:1", "soon", undefined, null, [1]]) {
    assert.throws(() => run.at(step), refused("not-a-step", "step", /solution:1/));
  }
  assert.equal(run.at("end").result, 0n);
});

test("an unknown puzzle, strategy or field is refused with the known ones", () => {
  assert.throws(
    () => trace({ puzzle: "no-such" }),
    refused("unknown-choice", "puzzle", RegExp(PUZZLES.map(({ id }) => id).join(", "))),
  );
  assert.throws(
    () => trace({ puzzle: "flip", row: "++", strategy: "alpha" }),
    refused("unknown-choice", "strategy", /memo, minimax/),
  );
  assert.throws(
    () => trace({ puzzle: "flip", row: "++", n: 4 }),
    refused("unknown-field", "n", /puzzle, strategy, row/),
  );
  assert.throws(() => trace(), refused("not-an-object", "input", /object/));
});

test("a freed run says so, and freeing it again is harmless", () => {
  const run = trace({ puzzle: "flip", row: "++++" });
  assert.equal(run.at("end").result, true);
  run.free();
  run.free();
  assert.throws(() => run.at(0), /freed/);
});

test("no export returns a bare reference, which can abort Node 20 (see src/js/mod.rs)", () => {
  const signatures = readFileSync(new URL("../../pkg/retrace_bg.wasm.d.ts", import.meta.url), "utf8");
  assert.match(signatures, /trace_at: .* => \[/);
  assert.doesNotMatch(signatures, /=> any;/);
});
