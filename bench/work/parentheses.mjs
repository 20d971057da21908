import { time } from "../measure.mjs";

/** @param {number} n */
function byRecursion(n) {
  /** @type {string[]} */
  const all = [];
  /** @type {(text: string, opens: number, closes: number) => void} */
  const extend = (text, opens, closes) => {
    if (closes === n) all.push(text);
    if (opens < n) extend(`${text}(`, opens + 1, closes);
    if (closes < opens) extend(`${text})`, opens, closes + 1);
  };
  extend("", 0, 0);
  return all.join("\n");
}

/** @type {import("../measure.mjs").Works} */
export default async function* ({ parentheses }) {
  const n = 14;
  const expected = `${byRecursion(n)}\n`;
  yield {
    work: `parentheses.lines, n = ${n}`,
    ours: time(
      7,
      () => parentheses.lines({ n }),
      (bytes) => new TextDecoder().decode(bytes) === expected,
    ),
    baselineName: "recursive JavaScript",
    baseline: time(
      3,
      () => byRecursion(n),
      // The 14th Catalan number, OEIS A000108.
      (text) => text.length + 1 === 2_674_440 * (2 * n + 1),
    ),
    atLeast: 10,
  };
}
