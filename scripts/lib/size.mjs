// The embeddable script's size budget.
import { gzipSync } from "node:zlib";
import { fail, say } from "./shell.mjs";

const BUDGET_BYTES = 400_000;

/** @type {[string, RegExp][]} */
const PARTS = [
  ["worker and wasm glue", /^built:worker/],
  ["listings, packed", /^built:listings/],
  ["libraries (lit-html, d3-hierarchy)", /node_modules/],
  ["messages, two languages", /messages/],
  ["styles", /\.css$/],
  ["puzzle views", /^www\/(puzzles|lists)/],
  ["element, panels and controls", /./],
];

/**
 * Prints what the script is made of, and stops the build if it is over budget.
 * @param {Uint8Array} script
 * @param {string} packedWasm
 * @param {Record<string, { bytesInOutput: number }>} inputs the script's modules, in its order
 */
export function checkSize(script, packedWasm, inputs) {
  const total = gzipSync(script).length;
  const wasm = gzipSync(packedWasm).length;
  /** @type {Map<string, number>} */
  const minified = new Map();
  for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
    const part = PARTS.find(([, pattern]) => pattern.test(path))?.[0] ?? "";
    const bytes = bytesInOutput - (path.endsWith("engine/compile.ts") ? packedWasm.length : 0);
    minified.set(part, (minified.get(part) ?? 0) + bytes);
  }
  /** @param {number} bytes */
  const kb = (bytes) => `${(bytes / 1000).toFixed(1).padStart(6)} KB`;
  const lines = [
    `retrace-figure.js is ${kb(total).trim()} gzipped, of a budget of ${BUDGET_BYTES / 1000} KB`,
    `${kb(wasm)}  wasm`,
    `${kb(total - wasm)}  JavaScript, which before gzip is:`,
    ...PARTS.map(([part]) => `           ${kb(minified.get(part) ?? 0)}  ${part}`),
  ];
  say(lines.join("\n"));
  if (total > BUDGET_BYTES) fail("the script is over its budget");
}
