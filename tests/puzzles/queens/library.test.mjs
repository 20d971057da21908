import assert from "node:assert/strict";
import { test } from "node:test";
import { init, queens, trace } from "../../../dist/retrace.js";

await init();

function assertSolves(columns, n) {
  assert.equal(columns.length, n);
  assert.ok(columns.every((column) => Number.isInteger(column) && column >= 0 && column < n));
  for (const slope of [-1, 0, 1])
    assert.equal(new Set(columns.map((column, row) => column + slope * row)).size, n);
}

test("counts are those of OEIS A000170 and A002562", () => {
  const all = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184];
  const fundamental = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053];
  assert.deepEqual(
    all.map((_, index) => queens.count({ n: index + 1 })),
    all.map(BigInt),
  );
  assert.deepEqual(
    all.map((_, index) => queens.count({ n: index + 1, fundamental: true })),
    fundamental.map(BigInt),
  );
});

test("the completions of each square of a row add up to the count", () => {
  const counts = [..."abcdefghijklm"].map((letter) => queens.count({ n: 13, given: `${letter}7` }));
  assert.equal(
    counts.reduce((sum, count) => sum + count),
    73712n,
  );
});

test("a list owes nothing to the one before", () => {
  assert.deepEqual(queens.list({ n: 4 }), [
    [1, 3, 0, 2],
    [2, 0, 3, 1],
  ]);
  assert.deepEqual(queens.list({ n: 2 }), []);
  assert.deepEqual(queens.list({ n: 1 }), [[0]]);
  assert.deepEqual(queens.list({ n: 8, limit: 1 }), [[0, 4, 7, 5, 2, 6, 1, 3]]);
});

test("pages reach the far end of the list, and nothing past it", () => {
  const [first] = queens.list({ n: 14, limit: 1 });
  assert.deepEqual(queens.list({ n: 14, from: 365595n }), [first.map((column) => 13 - column)]);
  assert.deepEqual(queens.list({ n: 8, from: "1e30", limit: 5 }), []);
  assert.deepEqual(queens.list({ n: 8, limit: 0 }), []);
  assert.equal(queens.list({ n: 8, from: 2, limit: 10n ** 30n }).length, 90);
});

test("b4 and d5 have two completions (Nauck, 1850), however they are typed", () => {
  for (const given of [
    "b4 d5",
    "B4, D5",
    "b4,d5",
    ["b4", "D5"],
    "ｂ４，ｄ５",
    'given = "b4 d5"',
    "b4 d5 b4",
  ]) {
    assert.equal(queens.count({ n: " ８", given }), 2n);
  }
  const completions = queens.list({ n: "n = 8", given: "b4 d5" });
  // Row 4 of the board is the fifth from the top.
  assert.deepEqual(
    completions.map((columns) => [columns[4], columns[3]]),
    [
      [1, 3],
      [1, 3],
    ],
  );
  assert.ok(completions.map(String).includes(String(queens.find({ n: 8, given: "b4 d5" }))));
  assert.equal(trace({ puzzle: "queens", n: 8, given: "b4 d5" }).at("end").result, 2n);
});

test("find solves huge boards and completes large ones", () => {
  assertSolves(queens.find({ n: "1,000,000", given: "" }), 1_000_000);
  const columns = queens.find({ n: 26, given: "a1 z25 m14" });
  assertSolves(columns, 26);
  assert.deepEqual([columns[25], columns[1], columns[12]], [0, 25, 12]);
  assert.deepEqual([queens.find({ n: 3 }), queens.find({ n: 4, given: "a1" })], [null, null]);
});

test("bad input is refused with its field and its cause", () => {
  for (const [call, input, code, field, message] of [
    ["count", { n: 0 }, "too-small", "n", /at least 1/],
    ["count", { n: 2.5 }, "not-whole", "n", /whole/],
    ["count", { n: 23 }, "too-large", "n", /22/],
    ["list", { n: 17, limit: 1 }, "too-large", "n", /16/],
    ["list", { n: 15 }, "needs-limit", "limit", /limit/],
    ["find", { n: 1_000_001 }, "too-large", "n", /1,000,000/],
    ["find", { n: 27, given: "a1" }, "too-large-for-given", "n", /26/],
    ["find", { n: 8, limit: 1 }, "unknown-field", "limit", /n, given/],
    ["count", { n: 8, given: "b4 a1 e7" }, "queens-attack", "given", /b4 and e7/],
    ["count", { n: 8, given: "i1" }, "off-the-board", "given", /i1.*a1 to h8/],
    ["count", { n: 8, given: "a0" }, "off-the-board", "given", /a0/],
    ["count", { n: 8, given: "a257" }, "off-the-board", "given", /a257/],
    ["count", { n: 8, given: "4b" }, "not-a-square", "given", /4b.*b4/],
    ["count", { n: 8, given: "b4", fundamental: true }, "fundamental-with-given", "fundamental", /given/],
  ]) {
    assert.throws(() => queens[call](input), { name: "InputError", code, field, message });
  }
  assert.equal(queens.count({ n: 8 }), 92n);
});
