// The timeline on 13-Queens: indexing and seeking. bench/memory.mjs measures its memory.
import { time } from "../measure.mjs";

/** OEIS A319283 and A000170. */
const [NODES, SOLUTIONS] = [4_674_890, 73_712n];
const SEEKS = 1000;

/**
 * Multiples of the golden ratio scatter evenly, and the same way in every run.
 * @param {{ at(step: number): { step: number } }} run
 * @param {number} steps
 */
export function timesOfSeeks(run, steps) {
  return Array.from({ length: SEEKS }, (_, index) => {
    const step = Math.floor(((index * 0.6180339887) % 1) * steps);
    return time(
      1,
      () => run.at(step),
      (snapshot) => snapshot.step === step,
    ).once();
  });
}

/** @type {import("../measure.mjs").Works} */
export default async function* timeline({ trace }) {
  const input = /** @type {const} */ ({ puzzle: "queens", n: 13 });
  const run = trace(input);
  const steps = run.length();
  const index = () => {
    const fresh = trace(input);
    const last = fresh.at("end");
    fresh.free();
    return last;
  };
  yield {
    work: `trace of 13-Queens: index ${steps.toLocaleString("en")} steps`,
    ours: time(3, index, ({ counts, result }) => counts.nodes === NODES && result === SOLUTIONS),
  };

  const seeks = () => timesOfSeeks(run, steps);
  // A browser's clock is too coarse for the median of such short times.
  const mean = () => seeks().reduce((sum, each) => sum + each) / SEEKS;
  yield {
    work: `trace of 13-Queens: random seek, mean of ${SEEKS}`,
    ours: { runs: 9, once: mean },
    atMost: 16,
  };
  const slowest = () => Math.max(...seeks());
  yield { work: "trace of 13-Queens: random seek, slowest", ours: { runs: 15, once: slowest }, atMost: 16 };
  run.free();
}
