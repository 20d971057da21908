// Findings: none in right programs, and the right one in programs broken by machine or by hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { mutantsOf } from "./mutants.mjs";
import { record as javascript } from "./record-javascript.mjs";
import { record as python } from "./record-python.mjs";
import { programsIn, reportOf, stepsOf, told } from "./recordings.mjs";

const RECORDERS = { python, javascript };
const outcome = ({ result, output, stop }) => JSON.stringify([result, output, stop?.cause]);

test("right programs have no finding, and 95% of their mutants have the right one", (t) => {
  const missed = [];
  let broken = 0;
  for (const [language, record] of Object.entries(RECORDERS)) {
    for (const { name, source, input } of programsIn(language)) {
      const right = reportOf(record(source, input));
      assert.deepEqual([right.findings, right.stop], [[], undefined], name);
      for (const mutant of mutantsOf(source, language)) {
        const report = reportOf(record(mutant.source, input));
        assert.notEqual(report.stop?.cause, "syntax", mutant.source);
        if (outcome(report) === outcome(right)) continue;
        broken += 1;
        const isRight = ({ code, line }) => code === mutant.code && mutant.lines.includes(line);
        if (!report.findings.some(isRight)) missed.push(`${name}: ${mutant.edited}`);
      }
    }
  }
  t.diagnostic(`${broken - missed.length} of ${broken} mutants caught. Missed: ${missed.join("; ")}`);
  assert.ok(broken >= 80, `only ${broken} mutants`);
  assert.ok(missed.length <= broken * 0.05, missed.join("\n"));
});

test("a program broken as people break it has just the finding that its comment names, on that line", () => {
  const programs = programsIn("broken");
  assert.ok(programs.length >= 60);
  const [found, expected] = [{}, {}];
  for (const { name, source, input } of programs) {
    const { findings } = reportOf((name.endsWith(".py") ? python : javascript)(source, input));
    found[name] = findings.map(({ code, variable, line }) => `${code} ${variable}, line ${line}`);
    expected[name] = source.split("\n").flatMap((text, at) => {
      const finding = text.split(" finds: ")[1];
      return finding ? `${finding}, line ${at + 1}` : [];
    });
  }
  assert.deepEqual(found, expected);
});

test("equal answers that end at different leaves of a tree are no repeats", () => {
  const source = `function paths(root, way = [], found = []) {
  if (!root) return found;
  if (!root.left && !root.right) found.push([...way, root.val]);
  for (const child of [root.left, root.right]) paths(child, [...way, root.val], found);
  return found;
}`;
  const { result, findings } = reportOf(javascript(source, "root = [1,2,2]"));
  assert.deepEqual(
    [result, findings],
    [
      [
        [1, 2],
        [1, 2],
      ],
      [],
    ],
  );
});

/** Each has a program, its input, and its one finding: code, line, variable, and what its steps did. */
const BUGS = {
  "a saved path that is not copied": [
    python,
    `def subsets(nums):
    found, path = [], []
    def go(start):
        found.append(path)
        for i in range(start, len(nums)):
            path.append(nums[i])
            go(i + 1)
            path.pop()
    go(0)
    return found`,
    "nums = [1,2]",
    ["not-copied", 4, "path", "change choose path=[1]", "solution saved []"],
  ],
  "a board whose rows are not copied": [
    javascript,
    `function rooks(n) {
  const found = [], board = Array.from({ length: n }, () => Array(n).fill(0));
  function go(r) {
    if (r === n) return found.push([...board]);
    for (let c = 0; c < n; c++) {
      if (board.some((row) => row[c])) continue;
      board[r][c] = 1;
      go(r + 1);
      board[r][c] = 0;
    }
  }
  go(0);
  return found;
}`,
    "n = 2",
    ["not-copied", 4, "board", "change undo board=[[1,0],[0,0]]", "solution saved [[1,0],[0,1]]"],
  ],
  "a return that skips the undo": [
    python,
    `def paths(graph):
    found, path = [], []
    def go(node):
        path.append(node)
        if node == 3:
            found.append(path[:])
            return
        for other in graph[node]:
            go(other)
        path.pop()
    go(0)
    return found`,
    "graph = [[1,2],[3],[3],[]]",
    ["not-undone", 4, "path", "solution saved [0,1,2,3]", "change choose path=[0,1]"],
  ],
  "an answer that the entry point drops": [
    python,
    `def can_reach(n):
    def go(k):
        return k == n or k < n and go(k + 2)
    go(0)`,
    "n = 4",
    ["result-dropped", 4, "go", "return true"],
  ],
  "an index that does not move": [
    python,
    `def spell(word, i=0):
    if i == len(word):
        return 1
    return spell(word, i) + spell(word, i + 1)`,
    'word = "ab"',
    ["no-progress", 4, "spell", "enter spell()", "enter spell()"],
  ],
  "a walk that goes back and forth": [
    javascript,
    `function walk(graph, node = 0) {
  if (node === 2) return true;
  for (const next of graph[node]) if (walk(graph, next)) return true;
  return false;
}`,
    "graph = [[1],[0,2],[]]",
    ["no-progress", 3, "walk", "enter <next=0> walk(node=0)", "enter walk(node=0)"],
  ],
  "equal items that are not skipped": [
    python,
    `def orders(rest):
    found = []
    def go(done, rest):
        if not rest:
            found.append(done)
        for i in range(len(rest)):
            go(done + [rest[i]], rest[:i] + rest[i + 1:])
    go([], rest)
    return found`,
    "orders([1,1])",
    ["repeated-answers", 5, "found", "solution saved [1,1] repeats 3", "solution saved [1,1]"],
  ],
  "a list as a default": [
    python,
    `def bits(n, word="", found=[]):
    if len(word) == n:
        found.append(word)
    else:
        bits(n, word + "0")
        bits(n, word + "1")
    return found`,
    "n = 1",
    ["state-survives", 1, "found", 'solution saved "0"'],
  ],
  "a class attribute": [
    python,
    `class Solution:
    found = []
    def bits(self, n, word=""):
        if len(word) == n:
            self.found.append(word)
        else:
            self.bits(n, word + "0")
            self.bits(n, word + "1")
        return self.found`,
    "n = 1",
    ["state-survives", 2, "found", 'solution saved "0"'],
  ],
  "a global count": [
    javascript,
    `let count = 0;
function ways(n) {
  if (n === 0) count++;
  for (let k = 1; k <= n; k++) ways(n - k);
  return count;
}`,
    "n = 2",
    ["state-survives", 1, "count", "solution counted 1"],
  ],
  "a loop variable with no let": [
    javascript,
    `function words(n) {
  const found = [];
  function go(word) {
    if (word.length === n) return found.push(word);
    for (i = 0; i < 2; i++) go(word + i);
  }
  go("");
  return found;
}`,
    "n = 2",
    ["leaked-variable", 5, "i", 'enter <0> go(word="00")'],
  ],
};

for (const [name, [record, source, input, expected]] of Object.entries(BUGS)) {
  test(`finds ${name}`, () => {
    const recording = record(source, input);
    const found = reportOf(recording).findings.map(({ code, line, variable, step, earlier }) => {
      const steps = stepsOf(recording, Math.max(step, earlier ?? 0));
      return [
        code,
        line,
        variable,
        ...[step, earlier].flatMap((one) => (one === undefined ? [] : told(steps[one]))),
      ];
    });
    assert.deepEqual(found, [expected]);
  });
}
