// Timing, for Node and browsers alike.

/** @typedef {typeof import("../www/entries/library/index.js")} Library */

/**
 * @typedef {object} Row
 * @property {string} work
 * @property {number} ours milliseconds, unless `unit` says otherwise
 * @property {string} [unit]
 * @property {string} [baselineName]
 * @property {number} [baseline] milliseconds
 * @property {number} [atLeast] the target for baseline / ours
 * @property {number} [atMost] the target for ours / baseline; without a baseline, for ours
 */

/**
 * What each file in `work/` exports by default. `inNode` is false in the Chromium run.
 * @typedef {(library: Library, where: { inNode: boolean }) => AsyncGenerator<Row>} Work
 */

/**
 * The median time of `runs` calls in milliseconds. Every answer is checked, outside the timing.
 * @template T
 * @param {number} runs
 * @param {() => T} call
 * @param {(answer: T) => boolean} isRight
 */
export function time(runs, call, isRight) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    const answer = call();
    const elapsed = performance.now() - start;
    if (!isRight(answer)) throw new Error(`Wrong answer from ${call}`);
    return elapsed;
  });
  return median(times);
}

/** @param {number[]} values */
export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
