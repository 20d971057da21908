import instantiate from "#wasm";
import { compile } from "../engine/compile.js";
import { isRefusal } from "../engine/refusal.js";
import { faults } from "../messages/en/faults.js";
import { codeOf, explain } from "../messages/explain.js";
import { InputError } from "./input-error.js";

let starting: Promise<void> | undefined;
let started = false;

/** Loads the solvers. Everything after it is synchronous. Calling it again is harmless. */
export function init(): Promise<void> {
  starting ??= compile().then(async (module) => {
    await instantiate({ module_or_path: module });
    started = true;
  });
  return starting;
}

/** Calls into the wasm, and gives Rust's refusals their wording. */
export function guarded<Input, Output>(solver: (input: Input) => Output, input: Input): Output {
  if (!started) throw new Error("Call `await init()` before anything else in retrace-figures.");
  try {
    return solver(input);
  } catch (thrown) {
    if (!isRefusal(thrown)) throw thrown;
    throw new InputError(codeOf(thrown), thrown.field, explain(faults, thrown));
  }
}
