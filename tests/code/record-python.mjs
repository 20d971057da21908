// The Python runtime in Node. Pyodide takes seconds to start, so a process starts it once.
import { loadPyodide } from "pyodide";
import { recorderSources } from "../../scripts/lib/python-runtime.mjs";
import { importCode, recorderOf } from "./recorder.mjs";

const { pythonRuntime, SETTINGS } = await importCode('export * from "./python/runtime.js";');

export const pyodide = await loadPyodide(SETTINGS);

/** The tests of limits lower these for a while. */
export const { LIMITS: limits } = await importCode('export * from "./recording.js";');

/** `record(source, input)` gives the whole recording. */
export const record = recorderOf("python", pythonRuntime(pyodide, recorderSources(), limits));
