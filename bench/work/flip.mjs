import { time } from "../measure.mjs";

/** @type {import("../measure.mjs").Works} */
export default async function* ({ flip }) {
  /**
   * Runs of 10^5 and of 10^6 pluses are both wins (OEIS A215721).
   * @param {number} length
   */
  function decide(length) {
    const row = "+".repeat(length);
    return time(
      21,
      () => flip.canWin({ row }),
      (wins) => wins,
    );
  }

  yield {
    work: "flip.canWin, 10^6 signs",
    ours: decide(1_000_000),
    baselineName: "itself at 10^5",
    baseline: decide(100_000),
    atMost: 15,
  };
}
