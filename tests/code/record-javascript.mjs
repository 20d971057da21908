// The JavaScript recorder in Node. Each run has new globals, as it has a new worker in the browser.
import { createContext, Script } from "node:vm";
import { bundled, recorderOf } from "./recorder.mjs";

const runtime = new Script(
  bundled('import { javascript } from "./javascript/runtime.js"; globalThis.runtime = javascript;', {
    format: "iife",
  }),
);

export const record = recorderOf("javascript", {
  record(job, emit) {
    const globals = createContext({ structuredClone, TextDecoder, URL });
    runtime.runInContext(globals);
    globals.runtime.record(job, emit);
  },
});
