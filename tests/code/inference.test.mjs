// The steps that are inferred from real programs, against the textbook's trees.
import assert from "node:assert/strict";
import { test } from "node:test";
import { record as javascript } from "./record-javascript.mjs";
import { record as python } from "./record-python.mjs";
import { open, readProgram, reportOf, stepsOf, told, written } from "./recordings.mjs";

function recorded(name, input) {
  const [record, language] = name.endsWith(".py") ? [python, "python"] : [javascript, "javascript"];
  const program = readProgram(new URL(`programs/${language}/${name}`, import.meta.url));
  return record(program.source, input ?? program.input);
}

const ofKind = (steps, kind) => steps.filter((step) => step.event.kind === kind);

test("8-Queens has its 2,057 nodes, 13,664 refusals and 92 solutions, however it is written", () => {
  const names = [
    "queens-sets.py",
    "queens-slots-helper.py",
    "queens-flag-arrays.py",
    "queens-sets.js",
    "queens-board.js",
  ];
  for (const name of names) {
    assert.deepEqual(
      reportOf(recorded(name, "n = 8")).counts,
      { nodes: 2057, pruned: 13664, solutions: 92 },
      name,
    );
  }
});

test("a prune's reason is the test that decided it, with the values of that moment", () => {
  const prunes = ofKind(stepsOf(recorded("queens-sets.py")), "prune");
  assert.deepEqual(prunes.slice(0, 3).map(told), [
    "prune <c=0> c in cols is true: c=0 cols={0}",
    "prune <c=1> r - c in falling is true: r=1 c=1 falling={0}",
    "prune <c=0> c in cols is true: c=0 cols={0,2}",
  ]);
  assert.deepEqual(prunes[0].event.reason, prunes[0].focus.scene.deed.reason);
  const [asked] = ofKind(stepsOf(recorded("queens-slots-helper.py"), 9), "prune");
  assert.equal(
    told(asked),
    "prune <col=0> is_valid(row, col) is false: row=1 col=0 (columns[r] == col is true: columns[r]=0 col=0)",
  );
  assert.deepEqual(asked.focus.scene.picture.marked, [[0]]);
});

test("choices, undos and answers are told apart", () => {
  assert.deepEqual(stepsOf(recorded("subsets-append-pop.py", "nums = [7]")).map(told), [
    "enter backtrack(start=0)",
    "solution saved []",
    "change choose path=[7]",
    "enter <7> backtrack(start=1)",
    "solution saved [7]",
    "return",
    "change undo path=[]",
    "return",
  ]);
});

test("the solutions are the program's answers, in its order", () => {
  const names = [
    "permutations-swaps.py",
    "permutations-slots.py",
    "permutations-generator.py",
    "parentheses-yield-from.py",
    "combination-sum-new-lists.py",
    "maze-paths.py",
    "subsets-for-each.js",
    "permutations-generator.js",
    "phone-letters-string.js",
  ];
  for (const name of names) {
    const recording = recorded(name);
    const answers = ofKind(stepsOf(recording), "solution").map((step) =>
      JSON.parse(written(step.focus.scene.deed.answer)),
    );
    assert.deepEqual(answers, reportOf(recording).result, name);
  }
});

test("the picture is the board, with the cell that changed", () => {
  const step = stepsOf(recorded("queens-sets.py"))[11];
  const { name, isGrid, value, marked } = step.focus.scene.picture;
  assert.deepEqual([name, isGrid, marked], ["board", true, [[1, 2]]]);
  assert.deepEqual(
    value.items.map((row) => row.items.join("")),
    ["Q...", "..Q.", "....", "...."],
  );
  assert.deepEqual(step.focus.scene.variables, [
    { name: "r", value: 1 },
    { name: "c", value: 2 },
  ]);
});

test("several searches hang from one root, and nodes have their partial answers", () => {
  const tree = (name) => {
    const trace = open(recorded(name)).trace();
    return trace.tree(trace.reach("end"));
  };
  const starts = tree("word-search-or.py").filter((item) => item.parent === 0);
  assert.deepEqual(
    starts.slice(3, 5).map((item) => item.label),
    ["(0,3)", "(1,0)"],
  );
  assert.deepEqual(
    tree("parentheses-strings.py")
      .slice(0, 3)
      .map((item) => item.partial),
    ["", "(", "(("],
  );
});

test("a cache and a table of the program's own give the same memo hits", () => {
  const body = "n if n < 2 else fib(n - 1) + fib(n - 2)";
  const cached = `@cache\ndef fib(n):\n    return ${body}`;
  const own = `def fib(n, memo=None):
    memo = {} if memo is None else memo
    if n not in memo:
        memo[n] = ${body.replaceAll(")", ", memo)")}
    return memo[n]`;
  for (const source of [cached, own]) {
    const steps = stepsOf(python(source, "n = 5"));
    const hits = ofKind(steps, "memo").map(({ focus, event }) => [
      focus.value,
      steps[event.source].focus.label,
    ]);
    assert.deepEqual(
      hits,
      [
        [1, "n=1"],
        [1, "n=2"],
        [2, "n=3"],
      ],
      source,
    );
  }
});

test("a step lights the line that ran", () => {
  const lit = (name, kind) => ofKind(stepsOf(recorded(name)), kind)[0].focus.scene.lines;
  assert.deepEqual(lit("parentheses-yield-from.py", "solution"), [7]);
  // It falls off its end, so the line is its `def`.
  assert.deepEqual(lit("subsets-append-pop.py", "return"), [7]);
  assert.deepEqual(reportOf(recorded("subsets-append-pop.py")).steppedLines, [7, 8, 10, 11, 12, 14]);
});

test("values cross as www/kit/value.ts has them, and long ones are cut", () => {
  const source = "def go(n, empty, long, half, pair):\n    return n and go(n - 1, empty, long, half, pair)";
  const [first] = stepsOf(python(source, 'go(1, None, list(range(100)), 0.5, {"a": (1,)})'));
  const [, empty, long, half, pair] = first.focus.scene.variables.map(({ value }) => value);
  assert.deepEqual(
    [empty, long.items.length + long.omitted, half],
    [null, 100, { kind: "other", text: "0.5" }],
  );
  assert.deepEqual(pair, { kind: "map", entries: [["a", { kind: "tuple", items: [1] }]] });
});

test("an exception keeps the run up to there, and no recursion gives no tree", () => {
  const recording = python("def go(n):\n    return 1 // n + go(n - 1)", "n = 1");
  assert.deepEqual(stepsOf(recording).map(told), [
    "enter go(n=1)",
    "enter <n=0> go(n=0)",
    "return unfinished",
    "return unfinished",
  ]);
  const { stop, lastRealStep } = reportOf(recording);
  assert.deepEqual([stop.cause, stop.line, lastRealStep], ["exception", 2, 1]);
  const { result, hasTree, calls } = reportOf(python("def twice(n):\n    return 2 * n", "n = 4"));
  assert.deepEqual([result, hasTree, calls], [8, false, 1]);
});

test("a call that hands back what it was given has found nothing", () => {
  for (const name of ["fib-plain.js", "merge-sort.js", "quick-sort.js"]) {
    const { pruned, solutions } = reportOf(recorded(name)).counts;
    assert.deepEqual({ pruned, solutions }, { pruned: 0, solutions: 0 }, name);
  }
});

test("an edge is named by its letter, its node or its direction, or as a skip", () => {
  const labels = (recording) =>
    ofKind(stepsOf(recording, 60), "enter")
      .slice(1, 5)
      .map((step) => step.focus.label);
  assert.deepEqual(labels(recorded("subsets-skip-first.py", "nums = [7,8]")), ["–", "–", "8", "7"]);
  assert.deepEqual(labels(recorded("subsequences-equal.py")), ["a", "a", "b", "–"]);
  const size = "const size = (root) => (root ? 1 + size(root.left) + size(root.right) : 0)";
  assert.deepEqual(labels(javascript(size, "[5,6,7]")), ["6", "∅", "∅", "7"]);
  const walk = "def walk(r, c):\n  for dr, dc in (0, 1), (1, 0):\n    if r + c < 1: walk(r + dr, c + dc)";
  assert.deepEqual(labels(python(walk, "0, 0")), ["(0,1)", "(1,0)"]);
});

test("a count that starts as a class attribute counts solutions", () => {
  const source = `class Solution:
    count = 0
    def ways(self, n):
        if n == 0:
            self.count += 1
        for step in range(1, n + 1):
            self.ways(n - step)
        return self.count`;
  assert.equal(reportOf(python(source, "n = 3")).counts.solutions, 4);
});
