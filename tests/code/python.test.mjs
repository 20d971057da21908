// The Python recorder, in the same Pyodide that the page uses.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { limits, pyodide, record, runtime } from "./record-python.mjs";
import { replay } from "./replay.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const run = (source, input) => replay(record(source, input));
const storyOf = (source, input) => run(source, input).events;
const runPlainly = pyodide.runPython(`${read("python/plain.py")}\nrun_plainly`);

function runWith(lower, source) {
  const before = { ...limits };
  Object.assign(limits, lower);
  try {
    return run(source);
  } finally {
    Object.assign(limits, before);
  }
}

const PAIRS = "def pairs(n):\n    return [] if n == 0 else pairs(n - 1) + [(n, n)]\n";

test("each program gives the result and the output of plain Python", () => {
  const names = readdirSync(new URL("programs/python", import.meta.url));
  assert.ok(names.length >= 40);
  for (const name of names) {
    const source = read(`programs/python/${name}`);
    const input = /^# input:(.*)/.exec(source)[1].trim();
    const { stop, result, output, replayed, again } = run(source, input);
    assert.equal(stop, undefined, name);
    assert.deepEqual({ result, output }, JSON.parse(runPlainly(source, input)), name);
    assert.deepEqual(replayed(), result, name);
    assert.deepEqual(again, input ? result : undefined, name);
  }
});

test("awkward features do what they do in plain Python, in the same order", () => {
  const source = read("python/language.py");
  const { stop, output } = run(source);
  assert.equal(stop, undefined);
  assert.equal(output, JSON.parse(runPlainly(source, "")).output);
});

test("the recorded changes rebuild every container", () => {
  const source = read("python/changes.py");
  const sortLast = (state) => [...state.slice(0, -1), state.at(-1).sort()];
  for (let seed = 0; seed < 15; seed++) {
    const { stop, replayed, result } = run(source, `seed = ${seed}`);
    assert.equal(stop, undefined);
    assert.deepEqual(sortLast(replayed()), sortLast(result), `seed ${seed}`);
  }
});

test("a search is told event by event", () => {
  const source = `def go(path, seen=set()):
    for x in (1, 2):
        if path or x in seen:
            continue
        path += [x]
        try:
            return go(path)
        finally:
            path.pop()
    print("got", path)`;
  assert.deepEqual(storyOf(source, "path = []"), [
    "default 1:seen=set() …",
    "start",
    "call go … …",
    "turn 2:for x in (1, 2) 1",
    "false 3:path",
    "false 3:x in seen",
    "push 5:path += [x]",
    "at 7:go(path)",
    "call go … …",
    "turn 2:for x in (1, 2) 1",
    "true 3:path",
    "turn 2:for x in (1, 2) 2",
    "true 3:path",
    "return 10: null",
    "pop 9:path.pop()",
    "return 7:go(path) null",
  ]);
});

test("generators leave the stack and come back, and a cache's answers are told", () => {
  const generators = "def a():\n    yield from b()\ndef b():\n    yield 7\nnext(a())";
  assert.equal(
    storyOf(generators).join(", "),
    "at 5:a(), call a, at 2:b(), call b, yield 4:7 7, yield 2:b() 7, resume, resume, throw, throw",
  );
  const body = "n if n < 2 else f(n - 1) + f(n - 2)";
  for (const source of [
    `@cache\ndef f(n): return ${body}`,
    `import functools\n@functools.lru_cache(None)\ndef f(n): return ${body}`,
    `def f(n): return ${body}\nf = cache(f)`,
    `f = cache(lambda n: ${body})`,
  ]) {
    const hits = storyOf(source, "f(4)").filter((line) => line.startsWith("hit"));
    assert.deepEqual(hits, ["hit f 1 1", "hit f 1 2"], source);
  }
});

test("a site has its loop, its flags and the paths that it reads", () => {
  const { sites } = run(`class Solution:
    seen = set()
    def go(self, 棋盘, r, diag):
        for c in range(3):
            if 棋盘[r][c - 1] != self.word[0] and diag[r - c] and any(r == k for k in Solution.seen):
                棋盘[r][c], r = "Q", c
                self.go(棋盘, r + 1, diag)
        return [[]]`);
  const told = (start) =>
    sites
      .filter(({ source }) => source.startsWith(start))
      .map(({ flags, loop, terms }) => [flags, sites[loop]?.source, terms.join(" ")]);
  const loop = "for c in range(3)";
  assert.deepEqual(told("棋盘[r][c - 1]"), [[0, loop, "棋盘[r][c - 1] self.word[0]"]]);
  assert.deepEqual(told("diag"), [[1, loop, "diag r c"]]);
  assert.deepEqual(told("any"), [[1, loop, "r Solution.seen"]]);
  assert.deepEqual(told("棋盘[r][c],"), [
    [0, loop, "棋盘[r] c"],
    [1, loop, "r c"],
  ]);
  assert.deepEqual(told("self.go"), [[2, loop, "棋盘 r diag"]]);
  assert.deepEqual(told("[[]]"), [[4, undefined, ""]]);
});

test("the input finds its function", () => {
  const total = "def total(nums, start=0):\n    return start + (nums[0] + total(nums[1:]) if nums else 0)\n";
  const method = "class Solution:\n    def minus(self, a, b):\n        return a - b\n";
  const tree = "def paths(root):\n    return [root.val, root.left, root.right]";
  for (const [source, input, expected] of [
    [method, "b = 1, a = 5", 4],
    [method, "5\n1", 4],
    ["def move(a, b) -> None:\n    b.append(a.pop())", "a = [1], b = []", [1]],
    [method, "x = 5, y = 1", 4],
    [method, "b = 1, x = 5", 4],
    [method, "minus(5, 1)", 4],
    [method, "Solution().minus(5, b=1)", 4],
    [total, "Input: nums = [1,2]", 3],
    [total, "输入：nums = (1, 2), start = 10", 13],
    [`def double(x):\n    return 2 * x\n${total}`, "[1, 2]", 3],
    [
      `def empty(n):\n    return []\n${PAIRS}def solve(size):\n    return empty(0) + pairs(size)`,
      "1",
      [[1, 1]],
    ],
    [
      `${total}def empty(n):\n    return [1] * n\ndef solve(size):\n    return total(empty(size))`,
      "n = 2",
      2,
    ],
    [`${total}def main():\n    total([input()])\nif __name__ == "__main__":\n    main()`, "[4]", 4],
    [`def f(n):\n    return 1\ndef f(n):\n    return 2`, "n = 0", 2],
    ["def f(*, a, b=2):\n    return [a, b]", "a = [true, null]", [[true, null], 2]],
    ["def f(a, b):\n    return [str(a), str(b)]", `a = 1.0, b = ${10n ** 30n}`, ["1.0", `${10n ** 30n}`]],
    ["class Board:\n    def __init__(self, n): self.n = n\n    def size(self): return self.n", "n = 3", 3],
    ["def answer():\n    return 42", "", 42],
    [tree, "root = [1,2,3,null,5]", [1, [2, null, 5], [3]]],
    ["def fill(row) -> None:\n    row[0] = 9", "row = [0]", [9]],
    ["def fill(row) -> None:\n    row[0] = 9", "fill([0])", [9]],
    ["def forgets_to_return(row):\n    row.sort()", "row = [2, 1]", null],
  ]) {
    const { stop, result } = run(source, input);
    assert.deepEqual({ stop, result }, { stop: undefined, result: expected }, `${source}\n${input}`);
  }
});

test("results are as JSON has them, and LeetCode's names are there", () => {
  for (const [expression, expected] of [
    ["(1, {2}, frozenset([3]), deque([4]), range(1))", [1, [2], [3], [4], [0]]],
    ["{1: None, (2, 3): inf, None: 0.5}", { 1: null, "[2,3]": null, null: 0.5 }],
    ["(n for n in 'ab')", ["a", "b"]],
    ["(lambda a: a.append(a) or a)([])", [null]],
    [
      "[pow(2, 5, 7), math.pow(2, 1), comb(4, 2), reduce(add, [1, 2]), ascii_lowercase[0]]",
      [4, 2, 6, 3, "a"],
    ],
    [
      "[Counter('aa'), heapq.nlargest(1, [1]), bisect.bisect([1], 2), bisect_left([1], 1)]",
      [{ a: 2 }, [1], 1, 0],
    ],
    ["[copy.deepcopy([1]), deepcopy([]), random.randrange(1), sys.maxsize > 0]", [[1], [], 0, true]],
  ]) {
    assert.deepEqual(run(`def f(): return ${expression}`).result, expected, expression);
  }
});

test("a second call shows state that survives, and only that", () => {
  const answers = (source) => {
    const { result, again, output, stop } = run(source, "n = 1");
    assert.deepEqual([output, stop], ["once\n", undefined]);
    return [result, again];
  };
  const adds = (list) => `print("once"); ${list}.append(n); return len(${list})`;
  assert.deepEqual(answers(`def f(n, seen=[]): ${adds("seen")}`), [1, 2]);
  assert.deepEqual(answers(`seen = []\ndef f(n): ${adds("seen")}`), [1, 2]);
  const method = `    def f(self, n): ${adds("self.seen")}`;
  assert.deepEqual(answers(`class Solution:\n    seen = []\n${method}`), [1, 2]);
  assert.deepEqual(answers(`class Solution:\n    def __init__(self): self.seen = []\n${method}`), [1, 1]);
  for (const second of ["assert not seen", "while seen: pass", "if seen: f(n)"]) {
    assert.deepEqual(answers(`def f(n, seen=[]):\n    ${second}\n    ${adds("seen")}`), [1, undefined]);
  }
});

test("a fault has its cause, Python's own message and the reader's line", () => {
  for (const [source, input, cause, message, line] of [
    ["x = 1\nif x\n    pass", "", "syntax", "SyntaxError: expected ':'", 2],
    ["x = 1\n  y = 2", "", "syntax", "IndentationError: unexpected indent", 2],
    ["x = 1\nreturn x", "", "syntax", "SyntaxError: 'return' outside function", 2],
    ["def f(a):\n    a[0] = 1", "a = []", "exception", "IndexError: list assignment index out of range", 2],
    ["def f(a):\n    pass\n    a.pop()", "a = []", "exception", "IndexError: pop from empty list", 3],
    ["x = [1,\n    1 / 0,\n    3]", "", "exception", "ZeroDivisionError: division by zero", 2],
    [
      "path = []\nprint(pth)",
      "",
      "exception",
      "NameError: name 'pth' is not defined. Did you mean: 'path'?",
      2,
    ],
    ["class Done(Exception): pass\ndef f(n):\n    raise Done(n)", "1", "exception", "Done: 1", 3],
    ["import sys\nsys.exit(3)", "", "exception", "SystemExit: 3", 2],
    ["\nn = int(input('n?'))", "", "stdin", "", 2],
    ["for line in sys.stdin: pass", "", "stdin", "", 1],
    ["\nimport numpy.linalg as la", "", "package", "numpy", 2],
    [PAIRS, "", "entry", "pairs(n)", 0],
    [PAIRS, "a = 1, b = 2", "entry", "pairs(n)", 0],
    ["x = 1", "n = 1", "entry", "", 0],
    [PAIRS, "n = three", "input", "three", 0],
    [PAIRS, "pairs(1 2)", "input", "pairs(1 2)", 0],
  ]) {
    assert.deepEqual(run(source, input).stop, { cause, message, line }, source);
  }
  const { calls, output } = run(`${PAIRS}print(len(pairs(2)))\npairs("")`);
  assert.deepEqual([calls, output], [4, "2\n"]);
  assert.deepEqual(run("print(1)\nexit()\nprint(2)").result, null);
});

test("a limit keeps the run so far, cannot be caught, and spoils no later run", () => {
  const stubborn = (line) => `print("so far")
def f(n):
    while True:
        try:
            ${line}
        except:
            print("caught")
        finally:
            continue
f(0)`;
  for (const [cause, lower, line] of [
    ["depth", {}, "f(n + 1)"],
    ["depth", {}, "any(f(n + 1) for _ in 'a')"],
    ["events", { events: 20_000 }, "while True: n += 1"],
    ["events", { events: 20_000 }, "text = 'a' * 10**6"],
    ["output", {}, "while True: print('a' * 999)"],
    ["memory", {}, "bytearray(2**30)"],
  ]) {
    const { stop, output, calls } = runWith(lower, stubborn(line));
    assert.deepEqual([stop.cause, stop.line], [cause, 5], line);
    assert.match(output, /^so far\n[a\n]*$/, line);
    if (cause === "depth") assert.equal(calls, limits.depth);
    if (cause === "output") assert.equal(output.length, limits.output);
    assert.deepEqual(run(PAIRS, "1").result, [[1, 1]]);
  }
  assert.equal(runWith({ time: 50, events: 2 ** 30 }, stubborn("pass")).stop.cause, "time");
  assert.equal(run("@cache\ndef f(n): return n and 1 + f(n - 1)", "n = 999").result, 999);
});

test("a print is handed over before the next statement, which may never end", () => {
  const [sent, heard] = [[], []];
  pyodide.registerJsModule("listener", { hear: () => heard.push(sent.length) });
  const job = { source: "import listener\nprint('first')\nlistener.hear()", input: { kind: "none" } };
  runtime.record(job, (piece) => sent.push(piece.slice()));
  pyodide.unregisterJsModule("listener");
  assert.equal(String.fromCodePoint(...sent[heard[0] - 1].slice(-6)), "first\n");
});

test("runs repeat exactly, and nothing of one reaches the next", () => {
  const witness = `import math, decimal, fractions
def f():
    random.shuffle(letters := list({"a", "b", "c", "d"}))
    random.seed()
    print(letters, random.random(), random.Random().random(), math.pi, hasattr(fractions, "mark"))
    print(decimal.Decimal(1) / 3, sys.getrecursionlimit(), "left" in globals(), abs(-1))`;
  const first = record(witness);
  assert.match(replay(first).output, / 3\.14\d+ False\n0\.3{28} \d+ False 1\n$/);
  const vandal = `import builtins, decimal, fractions
left = fractions.mark = math.pi = random.random()
decimal.getcontext().prec = 2
sys.setrecursionlimit(99)
sys.stdout = builtins.abs = sys.modules["math"] = None`;
  assert.equal(run(vandal).stop, undefined);
  assert.deepEqual(record(witness), first);
});

// This ends the interpreter, so it comes last.
test("a recursion that fills the engine's own stack is stopped as too deep", (context) => {
  for (const name of ["error", "warn"]) context.mock.method(console, name, () => {});
  const { stop, calls } = runWith({ depth: 100_000 }, "def f():\n    yield from f()\nlist(f())");
  assert.equal(stop.cause, "depth");
  assert.ok(calls > 100);
});
