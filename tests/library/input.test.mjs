// The shared reader, as JavaScript meets it. The many ways to type a value are in src/tests/input.rs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { coins, InputError, init, parentheses, queens, trace } from "../../dist/retrace.js";
import { PUZZLES } from "../puzzles/all.mjs";

await init();

function refuses(call, code, field, message) {
  assert.throws(call, InputError);
  assert.throws(call, { code, field, message });
  assert.equal(parentheses.count({ n: 3 }), 5n, "the next call works");
}

test("a number may be a number, a bigint or text", () => {
  for (const n of [8, 8n, "8", "\ufeff ８ ", "n = 8"]) assert.equal(parentheses.count({ n }), 1430n);
  assert.equal(parentheses.count({ n: -0 }), 1n);
  for (const amount of [1e6, "1,000,000", "1 000 000", "1_000_000", "1e6", "10^6"]) {
    assert.equal(coins.count({ amount, modulus: "1e9+7" }), 332_576_607n);
  }
});

test("a list may be an array, a typed array or text", () => {
  for (const set of [[3, 2], [3n, "2"], Uint8Array.of(3, 2), BigInt64Array.of(3n, 2n), "[3，2,]"]) {
    assert.equal(coins.count({ amount: 12, coins: set }), 3n);
  }
});

test("a flag may be a boolean or text", () => {
  for (const fundamental of [true, "", "TRUE"]) assert.equal(queens.count({ n: 8, fundamental }), 12n);
  for (const fundamental of [false, "false"]) assert.equal(queens.count({ n: 8, fundamental }), 92n);
  refuses(() => queens.count({ n: 8, fundamental: "maybe" }), "not-a-flag", "fundamental", /true or false/);
});

test("undefined and null count as absent", () => {
  assert.equal(parentheses.list({ n: 3, from: undefined, limit: null }).length, 5);
  refuses(() => parentheses.count({ n: undefined }), "missing", "n", /needs a value/);
});

test("a bad number names the field, the cause and what is allowed", () => {
  const size = (n) => () => parentheses.count({ n });
  refuses(size(-1), "too-small", "n", /at least 0/);
  refuses(size(""), "missing", "n", /needs a value/);
  refuses(size("1e99999"), "too-large", "n", /limit of 1,000/);
  for (const n of [2.5, "2.5"]) refuses(size(n), "not-whole", "n", /whole numbers/);
  for (const n of ["many", Number.NaN, Number.POSITIVE_INFINITY, true, [3], {}, Symbol(), () => 3]) {
    refuses(size(n), "not-a-number", "n", /whole numbers/);
  }
  refuses(size("x".repeat(1e6)), "not-a-number", "n", /^.{0,100}$/);
  refuses(() => parentheses.list({ n: 3, from: 2 ** 53 }), "unsafe-number", "from", /bigint or text/);
  refuses(() => parentheses.list({ n: 3, limit: -1 }), "too-small", "limit", /at least 0/);
});

test("a bad list names its fault", () => {
  const set = (value) => () => coins.count({ amount: 5, coins: value });
  refuses(set("1,000 24"), "leading-zero", "coins", /write 1000/);
  refuses(set(new Set([1, 2])), "not-a-list", "coins", /array/);
  refuses(set([1, [2]]), "not-a-number", "coins", /whole numbers/);
  refuses(set(new Array(2 ** 32 - 1)), "too-many-items", "coins", /limit/);
});

test("a wrong shape or name is refused, with the known names", () => {
  for (const input of [undefined, null, 3, "3", [3]]) {
    refuses(() => parentheses.count(input), "not-an-object", "input", /one object/);
  }
  refuses(() => parentheses.list({ n: 3, form: 1 }), "unknown-field", "form", /n, from, limit/);
  refuses(
    () => trace({ puzzle: "no-such" }),
    "unknown-choice",
    "puzzle",
    RegExp(PUZZLES.map(({ id }) => id).join(", ")),
  );
  const unknownStrategy = { puzzle: "parentheses", strategy: "best", n: 3 };
  refuses(() => trace(unknownStrategy), "unknown-choice", "strategy", /counts, brute/);
});
