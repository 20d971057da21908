// Node 20 dies if a function is deoptimised while inside an inlined wasm call that returns an object.
// That happens by chance in long runs; here it is forced, with V8's own test functions.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.mjs";

const PROGRAM = `
  import { init, trace } from "retrace-figures";
  await init();

  // wasm-bindgen registers each of its objects, which shows us the method that calls the wasm.
  let at;
  FinalizationRegistry.prototype.register = (timeline) => { at = timeline.at; };
  const run = trace({ puzzle: "queens", n: 6 });
  %PrepareFunctionForOptimization(at);
  run.at(1), run.at(2);
  %OptimizeFunctionOnNextCall(at);
  run.at(3);

  // The wasm decodes text while it builds a snapshot.
  const { decode } = TextDecoder.prototype;
  let interrupted = false;
  TextDecoder.prototype.decode = function (bytes) {
    %DeoptimizeFunction(at);
    interrupted = true;
    return decode.call(this, bytes);
  };
  console.log(run.at(4).step, interrupted);
`;

test("a trace survives being deoptimised in the middle of a call", () => {
  const args = ["--allow-natives-syntax", "--input-type=module", "--eval", PROGRAM];
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: root,
    encoding: "utf8",
    timeout: 60_000,
  });
  assert.equal(stdout.trim(), "4 true", stderr);
});
