// The released files, the library and the types, as a program that depends on the package meets them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inspect } from "node:util";
import * as library from "retrace-figures";
import { root } from "../../scripts/lib/shell.mjs";
import { assertKept } from "./promises.mjs";

await library.init();

const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
const evaluate = (source) =>
  new Function(...Object.keys(library), `return ${source}`)(...Object.values(library));

test("the files, the package's entries and the library's exports are still there", () => {
  const { name, type, main, types, exports, files } = manifestOf(".");
  const members = (value) => (typeof value === "object" ? Object.keys(value).sort() : typeof value);
  const contents = {
    "dist/": readdirSync(join(root, "dist")).sort(),
    "package.json": { name, type, main, types, exports, files },
    library: Object.fromEntries(Object.entries(library).map(([name, value]) => [name, members(value)])),
  };
  return assertKept("contents", (part) => contents[part]);
});

test("calls return what they did", () =>
  assertKept("results", (call) => inspect(evaluate(call), { breakLength: Infinity, compact: true })));

test("bad input throws the same code, for the same field", () =>
  assertKept("errors", (call) => {
    try {
      evaluate(call);
      return "no error";
    } catch (error) {
      assert.ok(error instanceof library.InputError && error instanceof Error, `${call}: ${error}`);
      assert.equal(error.name, "InputError");
      assert.match(error.message, /\w+ \w+/, call);
      return `${error.code} in "${error.field}"`;
    }
  }));

test("every step of every strategy has the number that it had", () =>
  assertKept("traces", (input) => {
    const run = evaluate(`trace(${input})`);
    const steps = Array.from({ length: run.length() }, (_, step) => run.at(step));
    const { complete } = run;
    run.free();
    assert.ok(steps.every(({ event }) => event.kind !== "prune" || event.reason));
    const { counts, result } = steps.at(-1);
    // Each step is its kind's initial and the depth of the stack after it.
    const walk = steps.map(({ event, stack }) => event.kind[0] + stack.length).join(" ");
    return { complete, counts, result: inspect(result), walk };
  }));

test("a program written against the released types compiles", () => {
  const typescript = join("node_modules", "typescript");
  const tsc = join(root, typescript, manifestOf(typescript).bin.tsc);
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "-p", "tests/released"], {
    cwd: root,
    encoding: "utf8",
    timeout: 120_000,
  });
  assert.equal(status, 0, stdout + stderr);
});
