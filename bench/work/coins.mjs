import { time } from "../measure.mjs";

const COINS = [1, 5, 10, 25];

/** @param {number} largest */
const upTo = (largest) => Array.from({ length: largest }, (_, index) => index + 1);

/**
 * The textbook table, in one row of BigInts.
 * @param {number} amount
 */
function table(amount, coins = COINS) {
  const ways = new Array(amount + 1).fill(0n);
  ways[0] = 1n;
  for (const coin of coins) {
    for (let total = coin; total <= amount; total++) ways[total] += ways[total - coin];
  }
  return ways;
}

/**
 * On multiples of 50 the count is a cubic, so four cells of the table give any other (by Newton's formula).
 * @param {bigint} amount
 */
function extrapolated(amount) {
  const [a, b, c, d] = table(150).filter((_, total) => total % 50 === 0);
  const n = amount / 50n;
  const second = BigInt(c - a) - 2n * BigInt(b - a);
  const third = BigInt(d - a) - 3n * BigInt(c - b);
  return a + n * BigInt(b - a) + ((n * (n - 1n)) / 2n) * second + ((n * (n - 1n) * (n - 2n)) / 6n) * third;
}

/** @type {import("../measure.mjs").Works} */
export default async function* ({ coins }) {
  const amount = 10n ** 100n;
  const expected = extrapolated(amount);
  // One call is too short for a browser's clock.
  const calls = 1000;
  const countOften = () => Array.from({ length: calls }, () => coins.count({ amount, coins: COINS }));
  const often = time(15, countOften, (counts) => counts.every((count) => count === expected));
  yield {
    work: "coins.count, 10^100",
    ours: { ...often, once: () => often.once() / calls },
    baselineName: "BigInt table at 10^6",
    baseline: time(
      7,
      () => table(1_000_000).at(-1),
      (count) => count === 133342333510001n,
    ),
    atLeast: 500,
  };

  const many = { amount: 20_000, coins: upTo(300) };
  const byTable = () => table(many.amount, many.coins).at(-1);
  const ways = byTable();
  /** @param {bigint | undefined} count */
  const isRight = (count) => count === ways;
  yield {
    work: "coins.count, 300 coins, 20,000",
    ours: time(7, () => coins.count(many), isRight),
    baselineName: "BigInt table",
    baseline: time(3, byTable, isRight),
  };

  /**
   * The list opens with the ways that use only 49s and 50s: 50 more of the one for 49 fewer of the other.
   * @param {number} from
   */
  const timePage = (from) => {
    const way = [...new Array(48).fill(0), 50 * from, 200_000 - 49 * from];
    const page = () => coins.list({ amount: 10_000_000, coins: upTo(50), from, limit: 1 });
    return time(7, page, (found) => found.join(";") === way.join());
  };
  yield {
    work: "coins.list, 50 coins, 10^7, from 1",
    ours: timePage(1),
    baselineName: "from 0",
    baseline: timePage(0),
    atMost: 1.5,
  };
}
