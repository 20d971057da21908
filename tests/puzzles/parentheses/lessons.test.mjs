import assert from "node:assert/strict";
import { parentheses, permutations } from "../../../dist/retrace.js";
import { checkLesson, snapshotOf } from "../../lessons/lesson.mjs";

const brute = snapshotOf("parentheses", "n=8&strategy=brute&step=end").counts;
const counted = snapshotOf("parentheses", "n=8&step=end").counts;
const is =
  (what, text) =>
  ({ event, focus }) =>
    assert.deepEqual([event.reason?.cause ?? event.kind, focus.scene.text], [what, text]);

checkLesson("parentheses", {
  numbers: [
    brute.pruned + brute.solutions,
    brute.nodes,
    counted.nodes,
    ...[4, 5, 8, 20].map((n) => parentheses.count({ n })),
    permutations.count({ text: "((()))" }),
  ],
  given: [22],
  claims: {
    "n=3&step=1": is("enter", "("),
    "n=3&step=5": is("enter", "((()"),
    "n=3&step=10": is("solution", "((()))"),
    "n=3&step=11": is("return", "((()))"),
    "n=3&range=0..end": ({ result }) => assert.equal(result, 5n),
    "n=3&step=4": is("no-opens-left", "((("),
    "n=3&step=32": is("nothing-to-close", "(())"),
    "n=2&strategy=brute&step=5": is("left-open", "(((("),
    "n=2&strategy=brute&step=31": is("closes-too-early", "())("),
    "n=8&compare=brute&step=end": ({ counts }) => assert.deepEqual(counts, counted),
  },
});
