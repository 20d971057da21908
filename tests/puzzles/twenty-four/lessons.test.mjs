import assert from "node:assert/strict";
import { test } from "node:test";
import { twentyFour } from "../../../dist/retrace.js";
import { checkLesson, snapshotOf } from "../../lessons/lesson.mjs";

const at = (link) => snapshotOf("twenty-four", link);
const labels = ({ stack }) => stack.slice(1).map(({ label }) => label);
const endings = ({ counts }) => counts.pruned + counts.solutions;

const orders = at("cards=4 1 8 7&strategy=orders&step=end");
const combine = at("cards=4 1 8 7&step=end");
// No part of these hands is worth 0, so no division is refused.
const [two, three, four, five] = [2, 3, 4, 5].map((count) =>
  endings(at(`cards=${[13, 101, 1009, 4999, 9973].slice(0, count)}&step=end`)),
);

checkLesson("twenty-four", {
  numbers: [
    endings(orders),
    endings(orders) / 24 / 5,
    orders.counts.nodes,
    combine.counts.nodes,
    three / two,
    four / three,
    four,
    five,
  ],
  given: [24, 24 - 8, 24 + 8, 679],
  claims: {
    "cards=2%203%204&step=1": (step) => assert.equal(step.focus.call, "combine([4, 5])"),
    "cards=2%203%204&step=3": ({ event }) =>
      assert.deepEqual(event.reason, { cause: "wrong-total", total: "9" }),
    "cards=2%203%204&step=4": ({ event }) => assert.equal(event.kind, "return"),
    "cards=2%203%204&range=0..solution:1": (step) => assert.deepEqual(labels(step), ["2×3", "4×6"]),
    "cards=5%205%207&step=34": ({ event }) =>
      assert.deepEqual([event.reason.cause, event.refused], ["zero-divisor", "7÷0"]),
    "cards=4%201%208%207&strategy=orders&step=8": (step) =>
      assert.equal(step.focus.call, 'build([4, 1, 8, 7], [], 1, "+++")'),
    "cards=4%201%208%207&compare=orders&step=end": ({ counts }) => assert.deepEqual(counts, combine.counts),
    "cards=3%203%208%208&step=solution:1": (step) =>
      assert.deepEqual(labels(step), ["8÷3", "3−8/3", "8÷(1/3)"]),
  },
});

test("3 3 8 8 has one solution, which floating point just misses", () => {
  assert.deepEqual(twentyFour.list({ cards: "3 3 8 8" }), ["8/(3-8/3)"]);
  assert.ok(8 / (3 - 8 / 3) < 24);
});
