import instantiate from "#wasm";
import { compile } from "../../engine/compile.js";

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

/** @internal */
export function assertStarted(): void {
  if (!started) throw new Error("Call `await init()` before anything else in retrace-figures.");
}
