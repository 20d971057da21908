import assert from "node:assert/strict";
import { checkLesson, snapshotOf } from "../../lessons/lesson.mjs";

const end = (link) => snapshotOf("queens", `${link}&step=end`);
const kindAt = (step) => snapshotOf("queens", `n=4&step=${step}`).event.kind;

checkLesson("queens", {
  numbers: [
    end("n=4&strategy=brute").counts.nodes,
    end("n=4").counts.nodes,
    8 ** 8,
    end("n=8").result,
    end("n=8").counts.nodes,
    end("n=12").counts.nodes,
  ],
  given: [51, 52],
  claims: {
    "n=4&step=1": ({ event, focus }) => assert.deepEqual([event.kind, focus.label], ["enter", "a4"]),
    "n=4&step=2": ({ event }) => assert.equal(event.reason.cause, "column"),
    "n=4&step=3": ({ event }) => assert.equal(event.reason.cause, "diagonal"),
    "n=4&range=4..8": () =>
      assert.deepEqual([4, 5, 6, 7, 8].map(kindAt), ["enter", ...Array(4).fill("prune")]),
    "n=4&step=9": ({ event, focus }) => assert.deepEqual([event.kind, focus.value], ["return", 0]),
    "n=4&range=0..solution:1": ({ event }) => assert.equal(event.kind, "solution"),
    "n=4&compare=brute&step=end": ({ counts }) => assert.equal(counts.nodes, 17),
    "n=8&step=end": ({ counts }) => assert.deepEqual([counts.solutions, counts.nodes], [92, 2057]),
    "n=6&strategy=forward&step=prune:1": ({ event }) => assert.equal(event.reason.cause, "row-blocked"),
    "n=12&step=end": ({ counts }) => assert.equal(counts.nodes, 856189),
    // a4 and c3 both attack c2, which is still banned once c3 is lifted.
    "n=4&step=7": ({ event, stack }) => {
      assert.deepEqual([event.refused, event.reason.by], ["c2", { row: 1, column: 2 }]);
      assert.ok(stack[1].scene.banned[2] & 0b100);
    },
  },
});
