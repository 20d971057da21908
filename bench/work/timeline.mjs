// The timeline on 13-Queens: indexing and seeking. bench/memory.mjs measures its memory.
import { median, time } from "../measure.mjs";

/** OEIS A319283 and A000170. */
const [NODES, SOLUTIONS] = [4_674_890, 73_712n];
const SEEKS = 1000;

/** @type {import("../measure.mjs").Work} */
export default async function* timeline({ trace }) {
  const run = trace({ puzzle: "queens", n: 13 });
  const indexing = time(
    1,
    () => run.at("end"),
    ({ counts, result }) => counts.nodes === NODES && result === SOLUTIONS,
  );
  const steps = run.length();
  yield { work: `trace of 13-Queens: index ${steps.toLocaleString("en")} steps`, ours: indexing };

  // Multiples of the golden ratio scatter evenly, and the same way in every run.
  const seeks = Array.from({ length: SEEKS }, (_, index) => {
    const step = Math.floor(((index * 0.6180339887) % 1) * steps);
    return time(
      1,
      () => run.at(step),
      (snapshot) => snapshot.step === step,
    );
  });
  yield { work: `trace of 13-Queens: random seek, median of ${SEEKS}`, ours: median(seeks), atMost: 16 };
  yield { work: "trace of 13-Queens: random seek, slowest", ours: Math.max(...seeks), atMost: 16 };
  run.free();
}
