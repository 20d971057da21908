// One run of a program, recorded or plain, in a worker of its own as in the browser. In a `vm` context every global is slow.

import { runInThisContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";

/** @type {{ recorder: string | undefined, source: string, input: string }} */
const { recorder, source, input } = workerData;
/** @type {Int32Array[]} */
const pieces = [];
const record = recorder && runInThisContext(`${recorder}; recorder.record`);
const start = performance.now();
const result = record
  ? record({ language: "javascript", source, input }, (/** @type {Int32Array} */ piece) =>
      pieces.push(piece.slice()),
    )
  : runInThisContext(`${source}\n${input}`);
parentPort?.postMessage({ elapsed: performance.now() - start, pieces, answers: result?.length });
