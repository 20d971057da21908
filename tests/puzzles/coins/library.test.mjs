import assert from "node:assert/strict";
import { test } from "node:test";
import { coins, init, trace } from "../../../dist/retrace.js";

await init();

const EURO = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000, 50000];
const range = (length, item) => Array.from({ length }, (_, index) => item(index));
const worth = (way, values) => way.reduce((sum, count, kind) => sum + count * values[kind], 0);

test("coins: known counts", () => {
  assert.deepEqual(
    [5, 10, 0].map((amount) => coins.count({ amount })),
    [2n, 4n, 1n],
  );
  assert.equal(coins.count({ amount: 1000000 }), 133342333510001n);
  assert.equal(coins.count({ amount: 1000000, modulus: 1000000007 }), 332576607n);
  assert.equal(coins.count({ amount: 4, coins: [3, 2] }), 1n);
  assert.equal(coins.count({ amount: 4, coins: [2, 3] }), 1n);
  assert.equal(coins.count({ amount: 4, coins: [1, 1, 2] }), 3n);
  assert.equal(coins.count({ amount: 4681, coins: range(100, (index) => 2 * index + 2) }), 0n);
});

test("coins: input as people type it", () => {
  for (const amount of [
    "1,000,000",
    "1 000 000",
    "1_000_000",
    "1e6",
    "10^6",
    "amount = １000000",
    10n ** 6n,
  ]) {
    assert.equal(coins.count({ amount, modulus: "1e9+7" }), 332576607n);
  }
  for (const typed of ["1 5 10 25", "[1, 5, 10, 25]", "25，10、5；1", "1\t5\n10\u00a025,"]) {
    assert.equal(coins.count({ amount: 100, coins: typed }), 242n);
  }
});

test("coins: any modulus gives the remainder of the exact count", () => {
  const many = { amount: 20_000, coins: range(300, (index) => index + 1) };
  for (const question of [{ amount: 0 }, { amount: 10n ** 100n, coins: EURO }, many]) {
    const exact = coins.count(question);
    for (const modulus of [1n, 2n, 720720n, 2n ** 63n - 25n, 2n ** 63n]) {
      assert.equal(coins.count({ ...question, modulus }), exact % modulus);
    }
  }
  const run = trace({ puzzle: "coins", strategy: "memo", amount: 100, modulus: 100 });
  assert.equal(run.at("end").result, 42n);
  run.free();
});

test("coins: lists have the fewest small coins first, and a place for every coin", () => {
  assert.deepEqual(coins.list({ amount: 10 }), [
    [0, 0, 1, 0],
    [0, 2, 0, 0],
    [5, 1, 0, 0],
    [10, 0, 0, 0],
  ]);
  assert.deepEqual(coins.list({ amount: 0, coins: "7 3 3" }), [[0, 0]]);
  assert.deepEqual(coins.list({ amount: 999_999_999, coins: [2, 4] }), []);
  assert.deepEqual(coins.list({ amount: 10, from: 10n ** 30n }), []);
});

test("coins: the end of a huge list is reached directly", () => {
  const question = { amount: 1e9, coins: EURO };
  const ways = coins.list({ ...question, from: coins.count(question) - 2n });
  assert.deepEqual(
    ways.map((way) => way.slice(0, 2)),
    [
      [999_999_998, 1],
      [1e9, 0],
    ],
  );
});

test("coins: long stretches with no ways are skipped", () => {
  for (const [amount, values] of [
    [1e9, [1, 100_000]],
    [99_991, [1, 2, 3, 99_990, 99_991]],
    [5_000_000, [1, 2, 999_979, 999_983]],
  ]) {
    const ways = coins.list({ amount, coins: values, limit: 10_000 });
    assert.equal(new Set(ways.map(String)).size, 10_000);
    assert.ok(ways.every((way) => worth(way, values) === amount));
  }
});

test("coins: refusals name the field and the cause", () => {
  const primes = [999953, 999959, 999961, 999979, 999983];
  for (const [call, input, field, code, message] of [
    ["count", { amount: "1.50" }, "amount", "not-smallest-unit", /smallest unit/],
    ["count", { amount: 1.5 }, "amount", "not-smallest-unit", /smallest unit/],
    ["count", { amount: 5, coins: "0.05 0.25" }, "coins", "not-smallest-unit", /smallest unit/],
    ["count", { amount: -1 }, "amount", "too-small", /at least 0/],
    ["count", { amount: 2 ** 53 }, "amount", "unsafe-number", /bigint/],
    ["count", { amount: "10^100+1" }, "amount", "too-large", /10\^100/],
    ["count", { amount: "1e50", coins: primes }, "amount", "too-large-for-coins", /about 10\^\d/],
    ["count", { amount: 5, coins: [1, 0] }, "coins", "too-small", /^Item 2 of coins must be at least 1/],
    ["count", { amount: 5, coins: [] }, "coins", "too-few-items", /at least 1/],
    ["count", { amount: 5, coins: [1000001] }, "coins", "too-large", /1,000,000/],
    ["count", { amount: 5, coins: "1,000 24" }, "coins", "leading-zero", /1000/],
    ["count", { amount: 5, modulus: 0 }, "modulus", "too-small", /at least 1/],
    ["count", { amount: 5, modulus: "2^63+1" }, "modulus", "too-large", /2\^63/],
    ["list", { amount: 5, modulus: 7 }, "modulus", "unknown-field", /from, limit/],
    ["list", { amount: 1e9 + 1, limit: 1 }, "amount", "too-large", /1,000,000,000/],
    ["list", { amount: 1e6 }, "limit", "needs-limit", /limit/],
  ]) {
    assert.throws(() => coins[call](input), { name: "InputError", field, code, message });
  }
  assert.throws(() => trace({ puzzle: "coins", amount: 201 }), { code: "too-large", message: /200/ });
});

test("coins: a trace takes the order of its coins", () => {
  const firstRow = (order) => {
    const run = trace({ puzzle: "coins", strategy: "table", amount: 4, coins: [2, 1], order });
    const row = range(5, (step) => run.at(step).focus.value);
    run.free();
    return row;
  };
  assert.deepEqual(firstRow(undefined), [1, 1, 1, 1, 1]);
  assert.deepEqual(firstRow("given"), [1, 0, 1, 0, 1]);
  assert.throws(() => firstRow("descending"), { code: "unknown-choice", field: "order" });
});
