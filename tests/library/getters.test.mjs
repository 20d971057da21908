// An input may be any object, and whatever its getters do, the library stays whole.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as library from "../../dist/retrace.js";

const { coins, flip, parentheses, permutations, queens, trace, twentyFour } = library;
await library.init();

function withGetters(fields) {
  class Input {
    get unrelated() {
      throw new Error("not a field, so not the library's to read");
    }
  }
  for (const [name, value] of Object.entries(fields)) {
    Object.defineProperty(Input.prototype, name, { get: () => value });
  }
  return new Input();
}

test("a field may be a getter on a class, or inherited", () => {
  const length = (input) => trace(input).length();
  for (const [call, fields] of [
    [queens.count, { n: 8, given: "b4 d5" }],
    [queens.list, { n: 6, from: 1, limit: 2 }],
    [queens.find, { n: 8, given: ["b4", "d5"] }],
    [twentyFour.solvable, { cards: [1, 1], target: 2 }],
    [twentyFour.count, { cards: [1, 1], target: 2 }],
    [twentyFour.list, { cards: [1, 2, 3, 4], from: 1 }],
    [twentyFour.check, { cards: [4, 6], expression: "4*6" }],
    [permutations.lines, { text: "abc", limit: 2 }],
    [permutations.rank, { text: "cab" }],
    [parentheses.list, { n: 3, from: 4 }],
    [coins.count, { amount: 5, coins: [1, 2, 5], modulus: 3 }],
    [coins.list, { amount: 5, coins: [1, 2, 5] }],
    [flip.canWin, { row: "++++" }],
    [length, { puzzle: "queens", strategy: "forward", n: 8, given: "b4" }],
  ]) {
    assert.deepEqual(call(withGetters(fields)), call(fields));
    assert.deepEqual(call(Object.create(fields)), call(fields));
  }
  assert.equal(queens.count(withGetters({ n: 8, given: "b4 d5" })), 2n);
  assert.throws(() => trace(withGetters({ puzzle: "chess" })), { code: "unknown-choice" });
});

test("a getter's exception reaches the caller, however often, and harms nothing", () => {
  const mine = new Error("the caller's own");
  const raise = () => {
    throw mine;
  };
  const list = Object.defineProperty([3, 3, 8, 8], 1, { get: raise });
  const run = trace({ puzzle: "queens", n: 4 });
  for (const call of [
    () => queens.count(Object.defineProperty({ n: 8 }, "given", { get: raise, enumerable: true })),
    () => queens.count(new Proxy({}, { ownKeys: raise })),
    () => twentyFour.list({ cards: list }),
    () => twentyFour.list({ cards: new Proxy([], { get: raise }) }),
    () => run.at(list),
  ]) {
    for (let round = 0; round < 10_000; round++) assert.throws(call, (thrown) => thrown === mine);
  }
  assert.equal(queens.count({ n: 8 }), 92n);
  assert.equal(run.at("end").result, 2n);
});
