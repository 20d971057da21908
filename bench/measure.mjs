// Timing, for Node and browsers alike.

/** @typedef {typeof import("../www/entries/library/index.js")} Library */

/**
 * Something to measure `runs` times. `once` gives milliseconds, unless the row has another unit.
 * @typedef {{ runs: number, once(): number | Promise<number> }} Trial
 */

/**
 * @typedef {object} Work
 * @property {string} work
 * @property {Trial} ours
 * @property {string} [unit]
 * @property {string} [baselineName]
 * @property {Trial} [baseline]
 * @property {number} [atLeast] the target for baseline / ours
 * @property {number} [atMost] the target for ours / baseline; without a baseline, for ours
 */

/** @typedef {Omit<Work, "ours" | "baseline"> & { ours: number, baseline?: number | undefined }} Row */

/**
 * What each file in `work/` exports by default. `inNode` is false in the Chromium run.
 * @typedef {(library: Library, where: { inNode: boolean }) => AsyncGenerator<Work>} Works
 */

/** Another build's time may be a tenth less than ours, and no more. */
const MOST_LOSS = 1.1;
/** One run of each would not tell a tenth from noise. */
const FEWEST_RUNS_BESIDE = 5;

/**
 * The time of a call. Every answer is checked, outside the timing.
 * @template T
 * @param {number} runs
 * @param {() => T} call
 * @param {(answer: T) => boolean} isRight
 */
export function time(runs, call, isRight) {
  const once = () => {
    const start = performance.now();
    const answer = call();
    const elapsed = performance.now() - start;
    if (!isRight(answer)) throw new Error(`Wrong answer from ${call}`);
    return elapsed;
  };
  return { runs, once };
}

/**
 * The median of each trial. They take turns, so that a busy moment slows all alike.
 * @param {Trial[]} trials
 */
export async function inTurns(trials) {
  const tallies = trials.map((trial) => ({ trial, values: /** @type {number[]} */ ([]) }));
  for (let round = 0; trials.some(({ runs }) => round < runs); round++) {
    for (const { trial, values } of round % 2 ? tallies.toReversed() : tallies) {
      if (round < trial.runs) values.push(await trial.once());
    }
  }
  return tallies.map(({ values }) => median(values));
}

/**
 * Measures each work against its baseline or, given another build's works, against that build.
 * @param {AsyncGenerator<Work>} works
 * @param {AsyncGenerator<Work>} [beside]
 * @returns {AsyncGenerator<Row>}
 */
export async function* measure(works, beside) {
  let previous;
  for await (const { ours, baseline, ...about } of works) {
    /** @type {Work | undefined} */
    const other = (await beside?.next())?.value;
    if (!other) {
      const [time = Number.NaN, theirs] = await inTurns(baseline ? [ours, baseline] : [ours]);
      yield { ...about, ours: time, baseline: theirs };
    } else if (about.work !== previous) {
      const runs = Math.max(ours.runs, FEWEST_RUNS_BESIDE);
      const [time = Number.NaN, theirs] = await inTurns(
        [ours, other.ours].map((trial) => ({ ...trial, runs })),
      );
      yield {
        ...about,
        ours: time,
        baseline: theirs,
        baselineName: "the other build",
        atLeast: 0,
        atMost: MOST_LOSS,
      };
    }
    previous = about.work;
  }
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
