// The entry of retrace.js.
export * from "#puzzles/functions";
export { InputError } from "../../kit/library/input-error.js";
export { init } from "../../kit/library/runtime.js";
export { type Run, type Snapshot, type TraceInput, trace } from "./trace.js";
