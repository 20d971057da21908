// How much the wasm's memory grows while 13-Queens is indexed and sought. It needs a process of its
// own, since that memory never shrinks and earlier work would hide the growth.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const pkg = join(process.argv[2] ?? "", "pkg");
/** @type {typeof import("#wasm")} */
const { initSync, Trace } = await import(pathToFileURL(join(pkg, "retrace.js")).href);
const { memory } = initSync({ module: readFileSync(join(pkg, "retrace_bg.wasm")) });
const before = memory.buffer.byteLength;
const run = new Trace({ puzzle: "queens", n: 13 });
const last = run.reach("end");
for (let part = 0; part <= 1000; part++) run.at(Math.floor((last * part) / 1000));
console.log((memory.buffer.byteLength - before) / 2 ** 20);
