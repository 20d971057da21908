import assert from "node:assert/strict";
import { checkLesson, snapshotOf } from "../../lessons/lesson.mjs";

const end = (link) => snapshotOf("coins", `${link}&step=end`);
const is = (anchor, call) => (step) => assert.deepEqual([step.event.anchor, step.focus.call], [anchor, call]);
const finds = (ways) => (step) => assert.equal(step.result, ways);
const SIX = "amount=6&coins=1,2,5";

checkLesson("coins", {
  numbers: [
    end("amount=100").result,
    end("amount=100").counts.nodes,
    end("amount=100&strategy=memo").counts.nodes,
  ],
  given: [518, 25, 100],
  claims: {
    [`${SIX}&step=1`]: is("enter", "ways(kinds=3, left=1)"),
    [`${SIX}&step=13`]: is("enter", "ways(kinds=2, left=6)"),
    [`${SIX}&step=7`]: is("solution", "ways(kinds=1, left=0)"),
    [`${SIX}&step=end`]: finds(5n),
    [`${SIX}&step=2`]: is("prune.large", "ways(kinds=3, left=1)"),
    [`${SIX}&step=9`]: is("prune.last", "ways(kinds=1, left=1)"),
    "amount=7&coins=3,5&range=0..end": finds(0n),
    [`${SIX}&strategy=memo&step=20`]: is("memo", "ways(kinds=1, left=1)"),
    "amount=100&compare=memo&step=end": finds(242n),
    [`${SIX}&strategy=table&range=7..end`]: is("fill.add", "ways[3][6]"),
  },
});
