// The programs that the rows of "Your code" record, as a reader would paste them.

/**
 * @typedef {object} Problem
 * @property {string} name
 * @property {string} input
 * @property {number} answers how many it returns
 * @property {Record<"python" | "javascript", string>} source each defines `solve(n)`
 */

/** OEIS A000170. */
const QUEENS = { 8: 92, 9: 352 };

/**
 * @param {8 | 9} n
 * @returns {Problem}
 */
export const queens = (n) => ({
  name: `${n}-Queens`,
  input: `solve(${n})`,
  answers: QUEENS[n],
  source: {
    python: `def solve(n):
    found, path = [], []
    cols, rising, falling = set(), set(), set()

    def place(r):
        if r == n:
            found.append(path[:])
            return
        for c in range(n):
            if c in cols or r + c in rising or r - c in falling:
                continue
            path.append(c); cols.add(c); rising.add(r + c); falling.add(r - c)
            place(r + 1)
            path.pop(); cols.remove(c); rising.remove(r + c); falling.remove(r - c)

    place(0)
    return found`,
    javascript: `function solve(n) {
  const found = [], path = [];
  const cols = new Set(), rising = new Set(), falling = new Set();

  function place(r) {
    if (r === n) {
      found.push([...path]);
      return;
    }
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || rising.has(r + c) || falling.has(r - c)) continue;
      path.push(c); cols.add(c); rising.add(r + c); falling.add(r - c);
      place(r + 1);
      path.pop(); cols.delete(c); rising.delete(r + c); falling.delete(r - c);
    }
  }

  place(0);
  return found;
}`,
  },
});

/**
 * It takes over a million steps.
 * @type {Problem}
 */
export const ORDERS = {
  name: "the orders of 8",
  input: "solve(8)",
  answers: 40_320,
  source: {
    python: `def solve(n):
    found, path, used = [], [], [False] * n

    def extend():
        if len(path) == n:
            found.append(path[:])
            return
        for i in range(n):
            if used[i]:
                continue
            used[i] = True
            path.append(i)
            extend()
            path.pop()
            used[i] = False

    extend()
    return found`,
    javascript: `function solve(n) {
  const found = [], path = [], used = Array(n).fill(false);

  function extend() {
    if (path.length === n) {
      found.push([...path]);
      return;
    }
    for (let i = 0; i < n; i++) {
      if (used[i]) continue;
      used[i] = true;
      path.push(i);
      extend();
      path.pop();
      used[i] = false;
    }
  }

  extend();
  return found;
}`,
  },
};
