// A Rust program that depends on the crate takes on nothing of the boundary with JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { output } from "../../scripts/lib/shell.mjs";

const dependencies = (...flags) =>
  output("cargo", ["tree", "--locked", "--package=retrace", "--edges=normal", ...flags]);

test("only the feature wasm brings wasm-bindgen and tsify", () => {
  assert.match(dependencies(), /num-bigint/);
  assert.doesNotMatch(dependencies(), /wasm-bindgen|tsify|js-sys/);
  assert.match(dependencies("--features=wasm"), /tsify.*wasm-bindgen/s);
});
