import assert from "node:assert/strict";
import { test } from "node:test";
import { flip, init, trace } from "../../../dist/retrace.js";

await init();

test("flip: known rows", () => {
  const rows = ["++++", "+", "", "+".repeat(13), "+".repeat(15)];
  assert.deepEqual(
    rows.map((row) => flip.canWin({ row })),
    [true, false, false, true, false],
  );
  assert.deepEqual(flip.winningMoves({ row: "++++" }), [1]);
  assert.deepEqual(flip.winningMoves({ row: "" }), []);
});

test("flip: rows as people type them", () => {
  const expected = flip.winningMoves({ row: "++-++++" });
  assert.deepEqual(expected, [3, 5]);
  for (const row of [
    '"++-++++"',
    "+ + - + + + +",
    "＋＋－＋＋＋＋",
    "++−++++",
    "++–++++",
    'currentState = "++-++++"',
  ]) {
    assert.deepEqual(flip.winningMoves({ row }), expected);
  }
});

test("flip: on a million signs, a winning move leaves a loss", () => {
  for (const row of ["+".repeat(1e6), "++-".repeat(333_333), `${"+++++++-".repeat(100_000)}++++`]) {
    const moves = flip.winningMoves({ row });
    assert.ok(moves.every((move, index) => index === 0 || moves[index - 1] < move));
    for (const move of [moves[0], moves[moves.length >> 1], moves.at(-1)]) {
      assert.equal(row.slice(move, move + 2), "++");
      assert.equal(flip.canWin({ row: `${row.slice(0, move)}--${row.slice(move + 2)}` }), false);
    }
  }
});

test("flip: refusals name the cause", () => {
  assert.throws(() => flip.canWin({ row: "++a+" }), { code: "not-a-sign", message: /“a” at position 3/ });
  assert.throws(() => flip.canWin({ row: "+".repeat(1e6 + 1) }), { code: "too-long", message: /1,000,000/ });
  assert.throws(() => flip.canWin({}), { code: "missing", field: "row" });
  assert.throws(() => trace({ puzzle: "flip", row: "+".repeat(25) }), { code: "too-long", message: /24/ });
});
