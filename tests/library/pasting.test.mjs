// Text as people paste it gives the same answer as clean text, or a message that names the cause.
import assert from "node:assert/strict";
import { test } from "node:test";
import { coins, flip, init, parentheses, queens, trace, twentyFour } from "../../dist/retrace.js";

await init();

/** A field of every kind that is not literal: a clean value for it, and a call that reads it. */
const FIELDS = [
  ["n", "8", (n) => queens.count({ n })],
  ["given", "b4 d5", (given) => queens.count({ n: 8, given })],
  ["fundamental", "true", (fundamental) => queens.count({ n: 8, fundamental })],
  ["n", "3", (n) => parentheses.count({ n })],
  ["from", "2", (from) => parentheses.list({ n: 3, from })],
  ["amount", "100", (amount) => coins.count({ amount })],
  ["coins", "1, 5, 10, 25", (list) => coins.count({ amount: 100, coins: list })],
  ["coins", "[1,2,5]", (list) => coins.count({ amount: 5, coins: list })],
  ["modulus", "10^9+7", (modulus) => coins.count({ amount: 1e6, modulus })],
  ["row", "++++", (row) => flip.winningMoves({ row })],
  ["cards", "A 3 4 6", (cards) => twentyFour.list({ cards })],
  ["target", "-2", (target) => twentyFour.list({ cards: "1 3", target })],
  ["expression", "(8-4)*(7-1)", (expression) => twentyFour.check({ cards: "4 1 8 7", expression })],
  ["strategy", "brute", (strategy) => trace({ puzzle: "queens", n: 3, strategy }).length()],
  ["step", "solution:1", (step) => trace({ puzzle: "queens", n: 4 }).at(step).step],
];

const WRAPPINGS = [
  (value) => `${value}.`,
  (value) => `${value}。`,
  (value) => `"${value}".`,
  (value) => `“${value}。”`,
  (value) => `\`${value}\``,
  (value) => `**${value}**`,
  (value) => `$${value}$.`,
  (value) => `$$ ${value} $$`,
  (value) => `\\(${value}\\)`,
  (value, name) => `\`${name} = ${value}\``,
  (value, name) => `$${name} = ${value}$`,
  (value, name) => `${name} = \`${value}\`.`,
  (value, name) => `**Input:** ${name} = ${value}`,
  (value, name) => `输入：${name} = ${value}\r\n输出：2`,
  (value, name) => `Input: ${name} = ${value}\nOutput: [1,2]`,
];

test("closing punctuation, Markdown and maths around a value change nothing", () => {
  for (const [name, value, call] of FIELDS) {
    for (const wrap of WRAPPINGS) assert.deepEqual(call(wrap(value, name)), call(value), wrap(value, name));
  }
});

test("TeX inside a number is read, unless its braces hold a sum", () => {
  for (const modulus of ["10^{9}+7", "$10^{9} + 7$", "1{,}000{,}000{,}007", "1\\,000\\,000\\,007"]) {
    assert.equal(coins.count({ amount: 1e6, modulus }), 133342333510001n % 1000000007n, modulus);
  }
  assert.throws(() => coins.count({ amount: "10^{1+1}" }), { code: "not-a-number" });
});

test("a number may have its field's own unit, and no other", () => {
  for (const n of [
    "8x8",
    "8 × 8",
    "8*8 board",
    "$8 \\times 8$",
    "8 queens",
    "8-Queens",
    "8皇后",
    "8 个皇后",
  ]) {
    assert.equal(queens.count({ n }), 92n, n);
    assert.equal(queens.find({ n }).length, 8, n);
  }
  assert.throws(() => queens.count({ n: "8x9" }), { code: "unequal-sides", message: /8x9.*not square/ });
  for (const n of ["3 pairs", "3 pairs of parentheses", "3对括号"])
    assert.equal(parentheses.count({ n }), 5n);
  for (const n of ["8 million", "8k", "8万", "8 pairs", "queens", "8x", "8 9 queens", "8..."]) {
    assert.throws(() => queens.count({ n }), { field: "n", code: /not-a-number|not-whole/ }, n);
  }
});

test("money is read in its smallest unit, and asked for in it", () => {
  // SICP 1.2.2.
  for (const amount of ["100 cents", "100¢", "100p", "100分"]) {
    for (const list of [
      "1, 5, 10, 25, and 50",
      "1p 5p 10p 25p 50p",
      "1¢, 5¢, 10¢, 25¢ & 50¢.",
      "1, 5, 10, 25 and 50 cents",
      "1分、5分、10分、25分和50分",
      ["1¢", "5 cents", 10, "25c", 50],
    ]) {
      assert.equal(coins.count({ amount, coins: list }), 292n, `${amount}: ${list}`);
    }
  }
  const asked = { code: "not-smallest-unit", message: /smallest unit/ };
  for (const amount of ["$1", "£2", "1$", "2 €", "1 dollar", "¥5", "5元", "$1.50"]) {
    assert.throws(() => coins.count({ amount }), asked, amount);
  }
  for (const list of ["$1, $5", "$1,$5", "1$, 5$", "50p, £1 and £2"]) {
    assert.throws(() => coins.count({ amount: 5, coins: list }), asked, list);
  }
});

test("a comma that may group digits or part items is not guessed at", () => {
  const count = (list) => coins.count({ amount: 2500, coins: list });
  for (const list of ["1, 5, 2,500", "[1, 5, 2,500]", "1 5 2,500", "1，5，2,500"]) {
    assert.throws(() => count(list), { code: "ambiguous-comma", message: /“2,500”.*2500.*2,\s500/ }, list);
  }
  for (const list of ["1,5,2,500", "[1,5,2,500]", "1, 5, 2, 500", "1，5，2，500", "1, 5,2,500"]) {
    assert.equal(count(list), count([1, 2, 5, 500]), list);
  }
  for (const list of ["1, 5, ...", "1, 5, 10…", "1. 5 10"])
    assert.throws(() => count(list), { field: "coins" });
});

test("given queens may be a drawn board", () => {
  const rows = [
    "........",
    "........",
    "........",
    "...Q....",
    ".Q......",
    "........",
    "........",
    "........",
  ];
  const expected = queens.list({ n: 8, given: "b4 d5" });
  for (const given of [
    rows.join("\n"),
    `${rows.join("\r\n")}\r\n`,
    rows.join(" "),
    rows.join(""),
    rows.map((row) => [...row].join(" ")).join("\n"),
    `\`\`\`\n${rows.join("\n").replaceAll("...", "…")}\n\`\`\``,
    `board = ${JSON.stringify(rows)}.`,
    rows,
  ]) {
    assert.deepEqual(queens.list({ n: 8, given }), expected, `${given}`);
  }
  assert.throws(() => queens.count({ n: 6, given: rows }), {
    code: "wrong-board-size",
    message: /64.*6 × 6/,
  });
  assert.throws(() => queens.count({ n: 2, given: "Q. .Q" }), { code: "queens-attack" });
});

test("cards may have suits", () => {
  const expected = twentyFour.list({ cards: [1, 13, 12, 2] });
  assert.ok(expected.length);
  for (const cards of ["A♠ K♥ Q♦ 2♣", "♠A, ♥K, ♦Q, ♣2", "A♠️K♥️Q♦️2♣️", ["A♠", "K♥", "Q♦", "2♣"]]) {
    assert.deepEqual(twentyFour.list({ cards }), expected, `${cards}`);
  }
});

test("an answer may have a label, TeX, and its total on either side", () => {
  const check = (expression, cards = "4 1 8 7", target = 24) =>
    twentyFour.check({ cards, target, expression });
  for (const expression of [
    "Answer: (8-4)*(7-1) = 24",
    "答案：（8－4）×（7－1）＝24。",
    "24 = (8-4)*(7-1)",
    "(8-4) \\times (7-1)",
    "$\\left(8-4\\right) \\cdot \\left(7-1\\right) = 24$",
  ]) {
    assert.deepEqual(check(expression), { ok: true }, expression);
  }
  assert.deepEqual(check("\\frac{8}{3-\\dfrac{8}{3}}", "3 3 8 8"), { ok: true });
  assert.deepEqual(check("AxK = 13", "A K", 13), { ok: true });
  assert.equal(check("25 = (8-4)*(7-1)").code, "wrong-claim");
  // Positions count the characters as they were typed.
  for (const expression of ["Answer: (8-4) \\times (7?1)", "`24 = (8-4)*(7?1)`"]) {
    assert.match(check(expression).message, new RegExp(`\\b${expression.indexOf("?") + 1}\\b`));
  }
});
