import { time } from "../measure.mjs";

/** OEIS A000170. */
const SOLUTIONS = { 16: 14_772_512n, 17: 95_815_104n, 18: 666_090_624n };

/**
 * The baseline: the usual recursion on bit masks, over half of the first row.
 * @param {number} n
 */
function countWithBitboards(n) {
  const all = (1 << n) - 1;
  /** @type {(columns: number, falling: number, rising: number) => number} */
  const place = (columns, falling, rising) => {
    if (columns === all) return 1;
    let count = 0;
    for (let free = all & ~(columns | falling | rising); free; free &= free - 1) {
      const queen = free & -free;
      count += place(columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    return count;
  };
  let count = 0;
  for (let column = 0; 2 * column < n; column++) {
    const queen = 1 << column;
    count += (2 * column + 1 === n ? 1 : 2) * place(queen, queen << 1, queen >> 1);
  }
  return BigInt(count);
}

/** @param {number[] | null | undefined} columns */
function isSolution(columns) {
  return [-1, 0, 1].every(
    (slope) => columns && new Set(columns.map((column, row) => column + slope * row)).size === columns.length,
  );
}

/** @type {import("../measure.mjs").Works} */
export default async function* ({ queens }) {
  for (const [n, runs, atLeast] of /** @type {const} */ ([
    [16, 9, 32],
    [17, 3, 25],
  ])) {
    /** @param {bigint} count */
    const isRight = (count) => count === SOLUTIONS[n];
    yield {
      work: `queens.count, n = ${n}`,
      ours: time(runs, () => queens.count({ n }), isRight),
      baselineName: "JavaScript bitboard, mirrored",
      baseline: time(1, () => countWithBitboards(n), isRight),
      atLeast,
    };
  }
  yield {
    work: "queens.count, n = 18",
    ours: time(
      1,
      () => queens.count({ n: 18 }),
      (count) => count === SOLUTIONS[18],
    ),
  };
  yield {
    work: "queens.count, n = 16, fundamental",
    // OEIS A002562.
    ours: time(
      5,
      () => queens.count({ n: 16, fundamental: true }),
      (count) => count === 1_846_955n,
    ),
  };
  yield {
    work: "queens.count, n = 16, given each square of a row in turn",
    ours: time(
      1,
      () =>
        [..."abcdefghijklmnop"].reduce(
          (sum, letter) => sum + queens.count({ n: 16, given: `${letter}5` }),
          0n,
        ),
      (sum) => sum === SOLUTIONS[16],
    ),
  };
  const last = queens.list({ n: 16, limit: 1 })[0]?.map((column) => 15 - column);
  yield {
    work: "queens.list, n = 16, the last solution",
    ours: time(
      3,
      () => queens.list({ n: 16, from: SOLUTIONS[16] - 1n, limit: 1 }),
      (page) => `${page}` === `${last}`,
    ),
  };
  yield { work: "queens.find, n = 10^6", ours: time(3, () => queens.find({ n: 1e6 }), isSolution) };
}
