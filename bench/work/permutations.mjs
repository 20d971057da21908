import { time } from "../measure.mjs";

/**
 * The textbook's next permutation, with each result joined into a string.
 * @param {string} text
 */
function byNextPermutation(text) {
  const letters = [...text].sort();
  const at = (/** @type {number} */ place) => /** @type {string} */ (letters[place]);
  const swap = (/** @type {number} */ i, /** @type {number} */ j) => {
    const held = at(i);
    letters[i] = at(j);
    letters[j] = held;
  };
  const all = [];
  for (;;) {
    all.push(letters.join(""));
    let pivot = letters.length - 2;
    while (pivot >= 0 && at(pivot) >= at(pivot + 1)) pivot--;
    if (pivot < 0) return all;
    let successor = letters.length - 1;
    while (at(successor) <= at(pivot)) successor--;
    swap(pivot, successor);
    for (let left = pivot + 1, right = letters.length - 1; left < right; ) swap(left++, right--);
  }
}

/** @type {import("../measure.mjs").Works} */
export default async function* ({ permutations }) {
  for (const { name, text, count, runs, atLeast } of [
    { name: "ten letters", text: "abcdefghij", count: 3_628_800, runs: 3, atLeast: 10 },
    { name: "mississippi", text: "mississippi", count: 34_650, runs: 21 },
    { name: "nine Chinese characters", text: "一二三四五六七八九", count: 362_880, runs: 5 },
  ]) {
    const expected = `${byNextPermutation(text).join("\n")}\n`;
    const work = `permutations.lines, ${name}`;
    const ours = time(
      runs + 4,
      () => permutations.lines({ text }),
      (bytes) => new TextDecoder().decode(bytes) === expected,
    );
    const isWhole = (/** @type {string[]} */ all) => all.length === count;
    const baseline = time(runs, () => byNextPermutation(text), isWhole);
    yield { work, ours, baselineName: "JavaScript next-permutation", baseline, atLeast };
    // obliterator repeats results when letters repeat, so it is compared on distinct ones only.
    if (atLeast) {
      const { permutations: orders } = await import("obliterator");
      const byObliterator = () => Array.from(orders([...text], text.length), (order) => order.join(""));
      yield { work, ours, baselineName: "npm obliterator", baseline: time(runs, byObliterator, isWhole) };
    }
  }
}
