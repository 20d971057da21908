// The JavaScript recorder, against plain Node.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { format, types } from "node:util";
import { createContext, runInContext } from "node:vm";
import { record } from "./record-javascript.mjs";
import { replay } from "./replay.mjs";

const run = (source, input) => replay(record(source, input));

/** What Node itself makes of a script and a call. */
function plainly(source, call = "null") {
  let output = "";
  const module = {};
  const console = { log: (...values) => (output += `${format(...values)}\n`) };
  const globals = createContext({ console, module, require: { main: module } });
  runInContext(source.replace(/^export (default )?/gm, ""), globals, { filename: "plain" });
  const json = JSON.stringify(runInContext(call, globals) ?? null, (_, value) => {
    if (types.isMap(value)) return Object.fromEntries(value);
    if (typeof value === "bigint") return Number(value);
    return types.isSet(value) || types.isGeneratorObject(value) || types.isTypedArray(value)
      ? [...value]
      : value;
  });
  return { result: JSON.parse(json), output };
}

function assertAsPlain(source, input, call) {
  const { stop, result, output, replayed } = run(source, input);
  assert.deepEqual({ stop, result, output }, { stop: undefined, ...plainly(source, call) }, source);
  assert.deepEqual(replayed(), result, `the changes add up to the result of ${source}`);
}

/** How a judge would call each program. `$` stands for the input's values. */
const CALLS = {
  "combination-sum-default-state": "combinationSum($)",
  "combination-sum-running-total": "combinationSum($)",
  "combinations-reset-globals": "combine($)",
  "fib-plain": "fib($)",
  "for-each-flag": "canSum($)",
  "game-some": "canWin($)",
  "growing-piece": "partition($)",
  "hanoi-stacks": "hanoi($)",
  "ip-addresses-while": "restoreIpAddresses($)",
  "itinerary-shift-push": "findItinerary($)",
  "merge-sort": "mergeSort($)",
  operators: "addOperators($)",
  "palindromes-helper-first": "partition($)",
  "parentheses-guards": "generateParenthesis($)",
  "paths-bigint-memo": "countPaths($)",
  "permutations-counts-map": "permuteUnique($)",
  "permutations-generator": "permutations($)",
  "permutations-splice": "permute($)",
  "permutations-swaps": "permute($)",
  "permutations-used": "permute($)",
  "permute-swap-copy": "permuteUnique($)",
  "phone-letters-string": "letterCombinations($)",
  "queens-board": "solveNQueens($)",
  "queens-private-fields": "new Queens($).count()",
  "queens-sets": "totalNQueens($)",
  "subsets-defined-twice": "subsetsWithDup($)",
  "subsets-for-each": "subsets($)",
  "subsets-returned": "subsets($)",
  "subsets-take-or-skip": "new Solution().subsets($)",
  "sudoku-in-place": "const given = $; solveSudoku(given); given",
  "sudoku-reset-once": "solveSudoku($)",
  "word-break-memo": "wordBreak($)",
  "word-search-some": "exist($)",
};

const PROGRAMS = new URL("programs/javascript/", import.meta.url);

for (const file of readdirSync(PROGRAMS)) {
  test(`${file} gives Node's result and output, twice`, () => {
    const source = readFileSync(new URL(file, PROGRAMS), "utf8");
    const [, input] = /^\/\/ input: (.*)/.exec(source) ?? [];
    const values = input?.replace(/输入：|\w+ = /g, "");
    assertAsPlain(source, input, CALLS[file.replace(".js", "")]?.replace("$", values) ?? input);
    const { result, again, calls } = run(source, input);
    assert.ok(calls > 3);
    if (input) assert.deepEqual(again, result);
  });
}

test("recording changes no result, whatever the syntax", () => {
  const bodies = [
    "let a = [1]\nlet b = 2\nf.n = b\nb++\ng(a)\na.push(b)\nreturn [a, f.n]\nfunction g(x) { x[0]++ }",
    "let n = 0\nif (n) g()\nelse n = 5\ndo n++\nwhile (n < 7)\ng()\nreturn(n)\nfunction g() { return\n1 }",
    "var g = 1; function g() {} function h() { return 1 } function h() { return 2 } return [g, h()]",
    '"use strict"\nreturn [this === undefined, (() => { try { zz = 1 } catch (e) { return e.name } })()]',
    "const g = () => ({ a: 1 }), h = (x) => (x++, x), k = (a) => (b) => a + b; return [g(), h(1), k(1)(2), g.name]",
    "const seen = [], t = (x) => (seen.push(x), x), a = [0, 0]; t(a)[t(1)] += t(2); t(a).push(t(3)); return [a, seen.length]",
    "let i = 0; const a = []; a[i++] = i++; a[i] = a[i - 1] = 7; return [a, i]",
    "const a = [3, 1, 2, 10]; a.sort(); a.reverse(); a.unshift(8, 9); a.shift(); a.splice(1, 2, a.pop()); a.fill(0, 2); return a",
    "const a = [1, 2, 3, 4]; a.copyWithin(0, 2); a.length = 3; delete a[0]; a[5] = 1; a[-1] = 2; a.push(); return a",
    "const a = [1], o = { x: 1 }; a.push.apply(a, [2, 3]); [].push.call(a, 4); Object.assign(o, { y: a }); return o",
    "const s = new Set([1]), m = new Map(); s.add(2).add(3).delete(1); m.set('a', s).set('b', 1); m.delete('b'); return m",
    "const s = new Set([1, 2]), t = new Int8Array(3); s.clear(); t[0] = 200; t[9] = 1; t.set([4], 1); t.sort(); return [s, t]",
    "const o = { a: { list: [] } }, none = null; o.a?.list.push(1); o.a.list?.push(2); none?.list.push(3); o.b?.push(4).x; o.add?.(5); return o",
    "const o = { push(x) { this.last = x; return 9 } }; const r = o.push(4); return [r, o.last]",
    "const o = {}; ({ a: o.x, b: o.y = 2, ...o.rest } = { a: 1, c: 3 }); o[[1, 2]] = 3; o.z ||= 4; o.z &&= 5; delete o.x; return o",
    "let reads = 0; const o = { get x() { return ++reads }, set x(v) {} }; o.x = 1; const p = [o]; return reads",
    "class A { static made = 0; #all = []; constructor() { A.made++ } add(x) { this.#all.push(x); return this.#all } }\nclass B extends A { constructor() { super(); this.k = 1 } add(x) { return super.add(x + this.k) } }\nreturn [new B().add(1), A.made]",
    "const log = []; function g() { try { try { return log } finally { log.push(1) } } finally { log.push(2) } } function h() { try { throw 1 } finally { return 3 } } return [g(), h()]",
    "function g(n) { if (!n) throw new Error('deep'); g(n - 1) } try { g(3) } catch ({ message }) { return message }",
    "const log = []; function* g() { try { log.push(yield 1); yield; yield 3 } finally { log.push('end') } } function* h() { yield* g(); yield* [4] } const it = h(); it.next(); it.next('sent'); it.return(); for (const x of g()) break; return [log, [...h()]]",
    "function* g() { try { yield 1 } catch (e) { yield e } return 5 } function* h() { yield yield* g() } const it = h(); it.next(); return [it.throw(7).value, it.next().value]",
    "const fs = []; for (let i = 0; i < 2; i++) { let i2 = i; fs.push(() => i + i2) } for (let i = 0; i < 1; i++) { let i = 9; fs.push(() => i) } return fs.map((g) => g())",
    "let n = 0; outer: for (;;) { for (const k in { a: 1 }) switch (k) { case 'a': n++; if (n > 2) break outer; continue outer } } while (n-- > 5); return n",
    "const $probes = 1, $probesFrame = 2; function g(a = [], b = (a[0] = $probes)) { return [a, b, arguments.length] } return [g(), typeof(g(), 1)]",
    "const x = 0 || '' || null, y = (1 && 2) ?? 3; return [x, y, x ? 1 : y && 0]",
    "const repeat = (n) => 2 ** n; return [repeat(30), Array(1e9, 2), 'ab'.repeat(2), Array.from({ length: 2 }, (_, i) => i)]",
    "let list = null; for (let i = 0; i < 20000; i++) list = { list }; const memo = []; memo[4e9] = 1; return [memo.length, 2 ** 30, -(2 ** 30), 0.5, '😀']",
    "const o = { a: [1, { b: new Map([[1, new Set('x')]]) }] }; o.o = o; console.log(o, 1n, -0, [, undefined], 'a'); console.log('%d of %s', 1, 'b', Array(120).fill(7)); [1].forEach(console.log)",
  ];
  for (const body of bodies) assertAsPlain(`function f() {${body}\n}`, "f()", "f()");
});

test("the events of a small search are those of the format", () => {
  const source = `function go(path, n) {
    if (n < 1 || path[n - 1] === 0) return true;
    for (const x of [7]) {
      path.push(x);
      go(path, n - 1);
      path.pop();
    }
  }`;
  const { events, sites } = run(source, "path = [], n = 1");
  assert.deepEqual(events, [
    "start",
    "call go … 1",
    "false 2:n < 1",
    "false 2:path[n - 1] === 0",
    "turn 3:for (const x of [7]) 7",
    "push 4:path.push(x)",
    "at 5:go(path, n - 1)",
    "call go … 0",
    "true 2:n < 1",
    "return 2:true true",
    "pop 6:path.pop()",
    "return 8: null",
  ]);
  const site = (text) => sites.find(({ source }) => source === text);
  const loop = sites.indexOf(site("for (const x of [7])"));
  const facts = (text) => [site(text).flags, site(text).loop, site(text).terms];
  assert.deepEqual(facts("path[n - 1] === 0"), [1, -1, ["path[n - 1]"]]);
  assert.deepEqual(facts("go(path, n - 1)"), [2, loop, ["path", "n"]]);
  assert.deepEqual(facts("true"), [4, -1, []]);
});

test("an undeclared loop variable is shared, as on a judge, and is declared as such", () => {
  const source = "function f(n) { let c = 1; if (n) for (i = 0; i < 3; i++) c += f(n - 1); return c }";
  assertAsPlain(source, "n = 2", "f(2)");
  assert.deepEqual(run(source, "2").variables.at(-1), { flags: 2, name: "i", line: 1, owner: 0 });
});

test("the input goes to the function that it is meant for", () => {
  const recursive = "function go(n, k) { return n ? go(n - 1, k) : 'go' + k }";
  const cases = [
    ["function f(a, b) { return [a, b] }", "b = 1, a = 2", [2, 1]],
    ["function f(a, b = 5, c = 6) { return [a, b, c] }", "c = 1, a = 2", [2, 5, 1]],
    ["function f(a, b) { return [a, b] }", "x = 1, y = {k: True}", [1, { k: true }]],
    [`${recursive}\nfunction main(n, k) { return [go(n, k)] }`, "n = 1, k = 2", ["go2"]],
    [`${recursive}\nfunction main(n) { return [go(n, 0)] }`, "n = 1, k = 2", "go2"],
    [`function main(n) { return [go(n, 0)] }\n${recursive}\nconst show = (n) => n`, "n = 1", ["go0"]],
    ["class S { static f(n) { return n } }", "f(3)", 3],
    ["const s = { f(n) { return this.g(n, 1) }, g: (n, k) => n + k }", "3", 4],
    ["export default function (n) { return n }", "3", 3],
    ["const f = (n) => n\nexport { f }", "3", 3],
    ["function f() { return 8 }", "", 8],
    ["function f(a) { a.push(1) }", "[]", null],
    ["const f = (root) => [root.val, root.left, root.right]", "[1,null,2,3]", [1, null, [2, 3]]],
    ["/** @param {TreeNode} top */\nconst f = (top) => new TreeNode(0, null, top)", "[1]", [0, null, 1]],
    ["const f = (root) => root[0]", "[4,5]", 4],
  ];
  for (const [source, input, expected] of cases)
    assert.deepEqual(run(source, input).result, expected, source);
  assert.equal(run("const f = () => [10n ** 30n + 1n]").json, `[1${"0".repeat(29)}1]`);
});

test("an error has the engine's own message, on the reader's own line", () => {
  const bodies = [
    "path.psh(1)",
    "path.add(1)",
    "path[0][0] = 1",
    "for (const x of n) f(x)",
    "const { a } = path[0]",
    "if (n > 5 ||\n  missing) return",
    "path.x.push(\n1)",
    "throw new RangeError('mine')",
    "const c = 1; c++",
    "let n",
    "path.push(1;",
  ];
  for (const body of bodies) {
    const source = `function f(n, path) {\n  if (n) return f(n - 1, path);\n  ${body}\n}`;
    const { stop, calls } = run(source, "2, []");
    assert.throws(
      () => plainly(source, "f(2, [])"),
      (error) => {
        const isSyntax = error.name === "SyntaxError";
        const line = Number(/plain:(\d+)/.exec(error.stack)[1]);
        assert.deepEqual(stop, { cause: isSyntax ? "syntax" : "exception", message: String(error), line });
        return calls === (isSyntax ? 0 : 3);
      },
    );
  }
});

test("what cannot run is refused with its cause", () => {
  const cases = [
    ["\nconst _ = require('lodash')", "", "package", "lodash", 2],
    ["\nimport x from 'heap-js'", "", "package", "heap-js", 2],
    ["const f = (a) =>\n _.sum(a)", "[]", "package", "lodash", 2],
    ["try { require('fs').readFileSync(0) } catch {}", "", "stdin", "fs", 1],
    ["\n\nconst n = prompt()", "", "stdin", "", 3],
    ["async function f() {\n await 1 }", "", "unsupported", "await", 2],
    ["setTimeout(() => {})", "", "unsupported", "setTimeout", 1],
    ["\nthrow { why: 1 }", "", "exception", "Uncaught { why: 1 }", 2],
    ["function f(a, b = 1) {}", "", "entry", "f(a, b)", 0],
    ["function f(a) {}", "1, 2", "entry", "f(a)", 0],
    ["function f(s) {}", "s = abc", "input", "abc", 0],
    ["function f(s) {}", "g(1)", "input", "g(1)", 0],
    ["function f(s) {}", "s = [1, 2", "input", "s = [1, 2", 0],
    ["class Solution {\n  public int f(int n) { return n; }\n}", "", "language", "Java", 0],
    [`//${"x".repeat(50_000)}`, "", "source", "", 0],
  ];
  for (const [source, input, cause, message, line] of cases) {
    assert.deepEqual(run(source, input).stop, { cause, message, line }, source.slice(0, 80));
  }
});

test("a limit keeps the run so far, and no catch gets past it", () => {
  const floods = {
    depth: "const g = () => g(); g()",
    output: "for (;;) console.log('x'.repeat(999))",
    memory: "new Array(1e9).fill(0)",
    events: "new Array(2 ** 24).fill(0).forEach((x, i, all) => {})",
  };
  for (const [cause, flood] of Object.entries(floods)) {
    const source = `console.log(1);\nfor (;;) try { ${flood} } catch { console.log(2) } finally { continue }`;
    const { stop, output, calls } = run(source);
    assert.deepEqual(stop, { cause, message: "", line: 2 });
    assert.match(output, /^1\n[x\n]*$/);
    if (cause === "depth") assert.equal(calls, 1000);
    if (cause === "output") assert.equal(output.length, 100_000);
  }
});

test("runs repeat exactly, and only the program's own state reaches its second call", () => {
  const source = "const f = () => [Math.random(), Math.random(), Date.now(), +new Date(), performance.now()]";
  assert.deepEqual(record(source), record(source));
  const { result, again } = run(source);
  assert.deepEqual(again, result);
  assert.notEqual(result[0], result[1]);
  const kept = run("const all = []; function f(x) { console.log(x); all.push(x); return all }", "1");
  assert.deepEqual([kept.result, kept.again, kept.output, kept.calls], [[1], [1, 1], "1\n", 1]);
});

test("a script may end itself from inside its search", () => {
  const { stop, result, output } = run(`function go(n) {
    if (n === 2) { console.log("found"); process.exit(0) }
    try { go(n + 1) } finally { console.log("after") }
  }
  go(0)`);
  assert.deepEqual([stop, result, output], [undefined, null, "found\n"]);
});
