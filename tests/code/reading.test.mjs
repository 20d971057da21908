// Programs and their input, as people paste them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { importCode } from "./recorder.mjs";

const { cleanSource, foreignLanguage, readInput } = await importCode(`
  export * from "./reading/foreign.js";
  export * from "./reading/input.js";
  export * from "./reading/source.js";
`);

const PROGRAMS = ["python", "javascript"].flatMap((language) => {
  const folder = new URL(`programs/${language}/`, import.meta.url);
  return readdirSync(folder).map((file) => [language, readFileSync(new URL(file, folder), "utf8")]);
});

test("what pasting does to a program is undone, and each line stays where it is", () => {
  const eachIndent = (change) => (source) => source.replace(/^ +/gm, change);
  const harms = [
    (source) => source,
    (source) => `\ufeff${source.replaceAll("\n", "\r\n")}`,
    (source) => source.replaceAll("\n", "\r"),
    (source) => source.replace(/^(?=.)/gm, "    "),
    (source) => source.replace(/^(?=.)/gm, "\t"),
  ];
  for (const [language, source] of PROGRAMS) {
    for (const harm of harms) assert.equal(cleanSource(language, harm(source)), source);
    assert.equal(cleanSource(language, `\`\`\`${language}\n${source}\`\`\``), `\n${source}`);
    assert.equal(cleanSource(language, `\`\`\`Python3 [] title="x"\n${source}\`\`\``), `\n${source}`);
    // Inside a long string or comment these would be content.
    if (/"""|\/\*/.test(source)) continue;
    for (const space of ["\u00a0", "\u200b "]) {
      assert.equal(
        cleanSource(language, eachIndent((indent) => space.repeat(indent.length))(source)),
        source,
      );
    }
  }
});

test("strings keep their content, and indents are changed only if they are mixed", () => {
  const kept = [
    ["python", 'a = "\u00a0\t" # it\'s\nb = """\n\u3000x\n\t y\n```\n"""\nif a:\n\tpass'],
    ["javascript", "// it's\nlet a = '\u00a0', b = `\n\u00a0\t x`"],
  ];
  for (const [language, source] of kept) assert.equal(cleanSource(language, source), source);
  assert.equal(cleanSource("python", "if a:\n\tb\n    c\n  \td"), "if a:\n    b\n    c\n    d");
  assert.equal(cleanSource("python", "# note\n  if a:\n    b"), "# note\nif a:\n  b");
});

test("another language is named, and no correct program is taken for one", () => {
  const cases = [
    ["python", "class Solution {\npublic:\n  vector<vector<int>> permute(vector<int>& nums) {}\n};", "C++"],
    ["python", "class Solution {\n\tpublic List<List<Integer>> permute(int[] nums) {}\n}", "Java"],
    ["javascript", "class Solution {\n  public Map<String, Integer> count(int n) {}\n}", "Java"],
    ["javascript", "#include <stdio.h>\nint main(void) {\n}", "C or C++"],
    ["python", "func permute(nums []int) [][]int {\n}", "Go"],
    ["javascript", "function permute(nums: number[]): number[][] {}", "TypeScript"],
    ["python", "var permute = function (nums) {};", "JavaScript"],
    ["javascript", "class Solution:\n    def permute(self, nums):\n        pass", "Python"],
    ["python", '"""\npublic class Solution {\n"""\n# var a = 1', undefined],
    ["javascript", "/*\ndef f(n):\n*/\nvoid function () {}()", undefined],
    ...PROGRAMS,
  ];
  for (const [language, source, name] of cases) assert.equal(foreignLanguage(language, source), name, source);
});

test("the input is read as problem statements print it", () => {
  const cases = [
    ["Input: nums = [1,2,3]", "nums:[1,2,3]"],
    ["Example 1:\n\n**Input:** n = 3, k = 2\n**Output:** [[1, 2]]\nExplanation: it's so", "n:3 k:2"],
    ["输入：ｎ＝３，ｓ = “a，b” 输出：[“x”]", 'n:3 s:"a，b"'],
    ['arr[] = {1, 2}, mat[][] = {{"}"}}', 'arr:[1,2] mat:[["}"]]'],
    ["nums = 【１，−２】。", "nums:[1,-2]"],
    ["s = 'it\\'s', t = ‘a’, u = \"Output: true, x = 1\"", 's:"it\'s" t:"a" u:"Output: true, x = 1"'],
    ["a = [true, True, null, None, False,]", "a:[true,true,null,null,false]"],
    ["n = 3 k = 2; m\u00a0= 1", "n:3 k:2 m:1"],
    ["nums =\n[1,2]\ntarget =\n7", "nums:[1,2] target:7"],
    ['[1,2]\r\n[3]\n-4\n"x"\n', '[1,2] [3] -4 "x"'],
    ['board = [["a"]\n,["b"]], seen = {\'k\': 1}', 'board:[["a"],["b"]] seen:{"k":1}'],
    [`x = 1.0, y = ${"9".repeat(30)}`, `x:1.0 y:${"9".repeat(30)}`],
    ["start = (0, 1), graph = {0: [true]}, m = 10**9", "start:<(0, 1)> graph:<{0: [True]}> m:<10**9>"],
    ["[1 2]", "<[1 2]>"],
  ];
  for (const [text, expected] of cases) {
    const shown = readInput("python", text).values.map(
      ({ name, json, expression }) => `${name ? `${name}:` : ""}${json ?? `<${expression}>`}`,
    );
    assert.equal(shown.join(" "), expected);
  }
  assert.deepEqual(readInput("python", " Input: "), { kind: "none" });
  assert.deepEqual(readInput("python", "solve（4，true, 'null'）"), {
    kind: "call",
    text: "solve(4,True, 'null')",
  });
  assert.deepEqual(readInput("javascript", "new A().f(None)"), { kind: "call", text: "new A().f(null)" });
});

test("of input that cannot be read, the part at fault is given", () => {
  const cases = [
    ["n = 1, a = [1, 2", "a = [1, 2"],
    ["a = 1], b = 2", "a = 1]"],
    ["n = 1, k =", "k ="],
    ["s = 010", "s = 010"],
    ['s = "abc', 's = "abc'],
  ];
  for (const [text, message] of cases) assert.throws(() => readInput("python", text), { message });
});
