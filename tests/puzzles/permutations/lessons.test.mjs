import assert from "node:assert/strict";
import { permutations } from "../../../dist/retrace.js";
import { checkLesson, snapshotOf } from "../../lessons/lesson.mjs";

const naive = snapshotOf("permutations", "text=banana&strategy=naive&step=end").counts;
const sorted = snapshotOf("permutations", "text=banana&step=end").counts;
const is = (kind, call) => (step) => assert.deepEqual([step.event.kind, step.focus.call], [kind, call]);

checkLesson("permutations", {
  numbers: [
    naive.solutions,
    naive.nodes,
    sorted.solutions,
    sorted.nodes,
    permutations.count({ text: "abcdefghij" }),
    permutations.rank({ text: "baaann" }),
  ],
  given: [47, 38],
  claims: {
    "text=abc&step=1": is("enter", 'arrange("a")'),
    "text=abc&step=4": is("solution", 'arrange("abc")'),
    "text=abc&step=5": is("return", 'arrange("abc")'),
    "text=abc&range=0..end": ({ result }) => assert.equal(result, 6n),
    "text=abc&strategy=swap&step=13": is("enter", 'arrange("bac", place=1)'),
    "text=aab&strategy=naive&step=16": (step) => {
      is("solution", 'arrange("aab")')(step);
      assert.equal(step.focus.scene.repeats, 1);
    },
    "text=aab&step=13": ({ event }) =>
      assert.deepEqual(event.reason, { cause: "equal-tile", tile: 1, twin: 0 }),
    "text=banana&compare=naive&step=end": ({ counts }) => assert.deepEqual(counts, sorted),
    "text=aab&step=2": is("enter", 'arrange("aa")'),
  },
});
