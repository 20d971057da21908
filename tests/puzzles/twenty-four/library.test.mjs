import assert from "node:assert/strict";
import { test } from "node:test";
import { InputError, init, trace, twentyFour } from "../../../dist/retrace.js";

await init();

function refuses(call, code, field, message = /./) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof InputError);
    assert.deepEqual([error.code, error.field], [code, field]);
    assert.match(error.message, message);
    return true;
  });
}

/** Exact, and independent of the solver: each numeral becomes a pair of bigints. */
function evaluate(text) {
  const tokens = text.match(/\d+|./g);
  const apply = ([a, b], sign, [c, d]) => {
    assert.ok(sign !== "/" || c !== 0n, `${text} divides by zero`);
    if (sign === "*" || sign === "/") return sign === "*" ? [a * c, b * d] : [a * d, b * c];
    return [sign === "+" ? a * d + c * b : a * d - c * b, b * d];
  };
  const chain = (signs, link) => () => {
    let value = link();
    while (signs.includes(tokens[0])) value = apply(value, tokens.shift(), link());
    return value;
  };
  const operand = () => {
    const token = tokens.shift();
    if (token !== "(") return [BigInt(token), 1n];
    const value = sum();
    assert.equal(tokens.shift(), ")");
    return value;
  };
  const sum = chain(["+", "-"], chain(["*", "/"], operand));
  return sum();
}

function checkedList(cards, target = 24, page = {}) {
  const list = twentyFour.list({ cards, target, ...page });
  for (const text of list) {
    const [top, bottom] = evaluate(text);
    assert.equal(top, BigInt(target) * bottom, text);
    assert.deepEqual(text.match(/\d+/g).sort(), cards.map(String).sort());
  }
  return list;
}

test("twentyFour: the 1,820 hands have the counts that 4nums.com publishes", () => {
  const histogram = Array(12).fill(0);
  for (let a = 1; a <= 13; a++)
    for (let b = a; b <= 13; b++)
      for (let c = b; c <= 13; c++)
        for (let d = c; d <= 13; d++) {
          const cards = [c, a, d, b];
          const { length } = checkedList(cards);
          assert.equal(twentyFour.count({ cards }), BigInt(length));
          assert.equal(twentyFour.solvable({ cards }), length > 0);
          histogram[length]++;
        }
  assert.deepEqual(histogram, [458, 515, 427, 216, 125, 30, 18, 17, 8, 2, 3, 1]);
});

test("twentyFour: cards in any form", () => {
  const forms = ["3 3 8 8", "[8, 3, 8, 3]", "3，3、8；8", [3, 3n, "8", 8], new Uint8Array([3, 3, 8, 8])];
  for (const cards of forms) assert.deepEqual(twentyFour.list({ cards }), ["8/(3-8/3)"]);
  assert.deepEqual(twentyFour.list({ cards: ["a", "K"], target: "-12" }), ["1-13"]);
});

test("twentyFour: pages", () => {
  const cards = [2, 4, 8, 10];
  assert.deepEqual(twentyFour.list({ cards, from: 3n, limit: 4 }), twentyFour.list({ cards }).slice(3, 7));
  for (const page of [{ from: 11 }, { from: "1e30" }, { limit: 0 }])
    assert.deepEqual(twentyFour.list({ cards, ...page }), []);
});

test("twentyFour: hands at the limits stay exact", () => {
  for (const [cards, target] of [
    [[9999, 9998, 9997, 9996, 9995, 9994], 1],
    [[9999, 9999, 9999, 1000, 1000, 1000], 1e9],
    [[1, 1001, 1000, 1000, 1000, 1001], -1e9 + 1],
    [[0, 0, 0, 0, 0, 0], 0],
    [[0, 2, 3, 5, 7, 11], 0],
  ])
    assert.ok(checkedList(cards, target, { limit: 2000 }).length > 0, `${cards}`);
});

test("twentyFour: check returns every fault of the expression", () => {
  for (const expression of ["7*8-4*8", "(4-8+7)*(8)", "（4－8＋7）×8 = 24", "7x8-4x8"])
    assert.deepEqual(twentyFour.check({ cards: "4 7 8 8", expression }), { ok: true });
  for (const [cards, expression, code, message] of [
    ["3 4 4 6", "4*6", "unused-cards", /3, 4/],
    ["4 6 1 2", "4*6-1/2", "wrong-value", /47\/2/],
    ["4 6", "4**6", "missing-number", /position 3/],
    ["4 6", "", "empty-expression", /empty/],
    ["4 6", undefined, "missing", /expression/],
    ["4 6", 24, "not-text", /text/],
    ["4 6", "4*\ud800", "broken-text", /surrogate/],
    ["4 6", `${"(".repeat(100_000)}4*6${")".repeat(100_000)}`, "nested-too-deep", /50/],
  ]) {
    const verdict = twentyFour.check({ cards, expression });
    assert.deepEqual([verdict.ok, verdict.code], [false, code]);
    assert.match(verdict.message, message);
  }
});

test("twentyFour: bad hands throw, and the next call works", () => {
  for (const call of [...Object.values(twentyFour), (hand) => trace({ puzzle: "twenty-four", ...hand })]) {
    refuses(() => call({ cards: "3388" }), "ambiguous-cards", "cards", /3 3 8 8/);
    refuses(() => call({ cards: 3388 }), "ambiguous-cards", "cards", /3 3 8 8/);
    refuses(() => call({ cards: [1, 10_000] }), "too-large", "cards", /^Item 2 of cards .+ 9,999/);
    refuses(() => call({ cards: [1, 2.5] }), "not-whole", "cards");
    refuses(() => call({ cards: "1 2 3 4 5 6 7" }), "too-many-items", "cards", /6/);
    refuses(() => call({ cards: "4 6", target: 1e9 + 1 }), "too-large", "target", /1,000,000,000/);
    refuses(() => call({ cards: "4 6", goal: 24 }), "unknown-field", "goal", /target/);
    refuses(() => call({}), "missing", "cards");
  }
  assert.equal(twentyFour.solvable({ cards: [4, 1, 8, 7] }), true);
});
