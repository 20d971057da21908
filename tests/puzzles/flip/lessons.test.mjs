import assert from "node:assert/strict";
import { test } from "node:test";
import { flip } from "../../../dist/retrace.js";
import { checkLesson, snapshotOf } from "../../lessons/lesson.mjs";

const nodes = (length, strategy) =>
  snapshotOf("flip", `row=${"+".repeat(length)}&strategy=${strategy}&step=end`).counts.nodes;
const is = (kind, row, value) => (step) =>
  assert.deepEqual([step.event.kind, step.focus.scene.row, step.focus.value], [kind, row, value]);

checkLesson("flip", {
  numbers: [15, 21].flatMap((length) => [nodes(length, "minimax"), nodes(length, "memo")]),
  given: [294, 15, 21],
  claims: {
    "row=++++&step=3": is("return", "----", 0),
    "row=++++&range=1..5": is("return", "--++", 1),
    "row=++++&range=6..end": is("return", "++++", 1),
    "row=++++&step=8": is("cutoff", "++++", 1),
    "row=+++++&step=end": is("return", "+++++", 0),
    "row=+++++&step=12": is("memo", "----+", 0),
    "row=+++++++++++++++&strategy=minimax&compare=memo&step=end": is("return", "+".repeat(15), 0),
  },
});

test("the flip lesson's three runs cancel, and its game can be won", () => {
  assert.equal(flip.canWin({ row: "++++++-++++-+++" }), false);
  assert.equal(flip.canWin({ row: "+".repeat(13) }), true);
});
