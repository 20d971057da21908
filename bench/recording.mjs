// "Your code" in Node: what recording costs, and seeking in a million steps.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { initSync, Recording } from "#recording";
import { bundled, importCode, startPython } from "../scripts/lib/recorders.mjs";
import { time } from "./measure.mjs";
import { ORDERS, queens } from "./programs.mjs";
import { timesOfSeeks } from "./work/timeline.mjs";

const RUNS = 5;
const RECORDER = `
  import { javascript } from "./javascript/runtime.js";
  import { admit } from "./reading/program.js";
  import { answer } from "./sandbox/runtime.js";
  export function record(pasted, emit) {
    const { program, pieces } = admit(pasted);
    for (const piece of pieces) emit(piece);
    answer(javascript, program, emit);
  }`;

/** @returns {AsyncGenerator<import("./measure.mjs").Work>} */
export async function* recordingWorks() {
  initSync({ module: readFileSync(new URL("../pkg/recording/retrace_bg.wasm", import.meta.url)) });
  /** @type {typeof import("../www/code/recording.js")} */
  const { pack } = await importCode('export { pack } from "./recording.js";');
  const python = await startPython();
  const recorder = bundled(RECORDER, { format: "iife", globalName: "recorder" });

  for (const { name, source, input, answers } of [queens(9), ORDERS]) {
    /** @param {Int32Array[]} pieces */
    const isRight = (pieces) => {
      const recording = new Recording(pack(pieces));
      const { result = "[]", stop } = recording.report();
      recording.free();
      return !stop && JSON.parse(result).length === answers;
    };
    const cost = { baselineName: "the plain run", atMost: 30 };
    yield {
      ...cost,
      work: `recording ${name} in Python`,
      ours: time(RUNS, () => [python.record(source.python, input)], isRight),
      baseline: time(
        RUNS,
        () => python.pyodide.runPython(`${source.python}\nlen(${input})`),
        (count) => count === answers,
      ),
    };

    /** @param {string} [recorder] */
    const inWorker = async (recorder) => {
      const workerData = { recorder, source: source.javascript, input };
      const [run] = await once(
        new Worker(new URL("javascript-worker.mjs", import.meta.url), { workerData }),
        "message",
      );
      if (recorder ? !isRight(run.pieces) : run.answers !== answers)
        throw new Error(`Wrong answer for ${name}`);
      return run.elapsed;
    };
    yield {
      ...cost,
      work: `recording ${name} in JavaScript`,
      ours: { runs: RUNS, once: () => inWorker(recorder) },
      baseline: { runs: RUNS, once: () => inWorker() },
    };
  }

  const recording = new Recording(pack([python.record(ORDERS.source.python, ORDERS.input)]));
  const trace = recording.trace();
  const steps = (trace.reach("end") ?? 0) + 1;
  yield {
    work: `a recording of ${steps.toLocaleString("en")} steps: random seek, slowest`,
    ours: { runs: 15, once: () => Math.max(...timesOfSeeks(trace, steps)) },
    atMost: 16,
  };
  trace.free();
  recording.free();
}
