// <retrace-figure puzzle="code"> on an author's page.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.mjs";
import { figureTag, heard, openHost, set, stepOf } from "../browser/host.mjs";
import { assertAccessible, eventually, pageTest, ready, seek, server } from "../browser/support.mjs";
import {
  button,
  editorOn,
  escaped,
  messagesOn,
  NOT_COPIED,
  noteExtraFiles,
  PAIR,
  reportOf,
  SUBSETS,
  SUBSETS_OF_PAIR,
  typedOn,
} from "./bench.mjs";

/** With every file of dist/ beside it. */
const WHOLE = { script: `${server.url}retrace-figure.js` };
const block = (source, label = "js") =>
  `<pre><code class="language-${label}">${escaped(source)}</code></pre>`;
const tag = (attributes = "", source = SUBSETS) =>
  figureTag(`puzzle="code" input="nums = [1,2]" ${attributes}`, block(source));
const inMain = (body) => `<main><h1>Post</h1>${body}</main>`;
const flagged = (page) => page.locator(".line.flagged").allTextContents();

pageTest("the code block in the tag is run, reported and driven like a puzzle", async (page) => {
  const files = noteExtraFiles(page);
  const phrase = '<a href="#" data-retrace="input=nums = [7]&step=end">seven</a>';
  const figure = await openHost(page, inMain(phrase + tag('step="solution:2"')), WHOLE);
  assert.deepEqual(await reportOf(page), {
    result: SUBSETS_OF_PAIR,
    output: "",
    calls: 5,
    complete: true,
    findings: [],
  });
  assert.deepEqual(files, ["javascript"]);
  assert.match(await messagesOn(page), /Input nums = \[1,2\]\s+Result \[\[\], ?\[1\], ?\[1, ?2\], ?\[2\]\]/);
  const [{ kind, counts }] = await heard(page, "retrace-step");
  assert.deepEqual([kind, counts.solutions], ["solution", 2]);
  assert.equal(await page.locator("[part=inputs], .edit").count(), 0);
  await assertAccessible(page);

  await set(figure, { stops: "change", step: "0", panels: "tree" });
  assert.deepEqual(
    [await page.locator("[part=tree]").count(), await page.locator("[part=code]").count()],
    [1, 0],
  );
  await heard(page, "retrace-step");
  await page.locator(".frame").press("ArrowRight");
  await eventually(async () => (await stepOf(figure)) > 0, true);
  assert.equal((await heard(page, "retrace-step"))[0].kind, "change");
  await set(figure, { step: null, range: "solution:3..end" });
  assert.equal((await heard(page, "retrace-step"))[0].counts.solutions, 3);

  await page.getByText("seven").click();
  assert.deepEqual((await reportOf(page)).result, [[], [7]]);
  await figure.evaluate((figure) => figure.querySelector("code").append("\nconsole.log('<b>late</b>');"));
  assert.equal((await reportOf(page)).output, "<b>late</b>\n");
  assert.match(await messagesOn(page), /Printed <b>late<\/b>/);

  await set(figure, { puzzle: "queens", n: "4" });
  assert.equal(await figure.evaluate((figure) => figure.report), undefined);
  assert.deepEqual(await heard(page, "retrace-error"), []);
});

pageTest("a finding is in sight, marks its line and leads to its step", async (page) => {
  const figure = await openHost(page, inMain(tag('panels="tree code"', NOT_COPIED)), WHOLE);
  const { findings, complete } = await reportOf(page);
  assert.deepEqual([complete, findings.map(({ code, line }) => [code, line])], [true, [["not-copied", 5]]]);
  assert.deepEqual(Object.keys(findings[0]), ["code", "line", "step", "message"]);
  assert.ok((await page.locator("[part=finding]").innerText()).includes(findings[0].message));
  assert.deepEqual(await flagged(page), ["    found.push(path);"]);
  await button(page, "Show me").click();
  await eventually(() => stepOf(figure), findings[0].step);
  await assertAccessible(page);
  await set(figure, { lang: "zh" });
  assert.match((await reportOf(page)).findings[0].message, /\p{Script=Han}/u);
});

pageTest(
  "each way that a run can go wrong is told in both languages, and the next run works",
  async (page) => {
    const figure = await openHost(page, tag(), WHOLE);
    await ready(page);
    const go = "function go(n) {\n  if (n === 2) return missing;\n  return go(n + 1);\n}";
    const cases = [
      [
        { source: "let a = 1;\nlet b = ;" },
        "syntax",
        /Line 2: The code cannot be read/,
        /第 2 行：代码有语法错误/,
        2,
      ],
      [
        { source: go, input: "0" },
        "exception",
        /Line 2: .*missing is not defined/,
        /程序出错/,
        2,
        "watchable",
      ],
      [
        { source: "const go = (n) => go(n + 1);", input: "0" },
        "depth",
        /limit of 1,000 calls/,
        /1,000 层/,
        1,
        "watchable",
      ],
      [{ source: "for (;;) console.log('flood '.repeat(99));" }, "output", /limit of 100,000/, /100,000/, 1],
      [{ input: "nums = [1," }, "input", /The input cannot be read/, /无法读取输入/],
      [
        { source: "class Solution {\n  public int solve(int n) {}\n}" },
        "language",
        /looks like Java\./,
        /像是 Java/,
      ],
      [{ language: "rust" }, "unknown-choice", /marked “rust”/, /标的是“rust”/],
      [{ source: " " }, "missing", /no code to run/, /没有可运行的代码/],
      [{ source: "1;".repeat(25_001) }, "too-long", /limit of 50,000 characters/, /50,000 个字符/],
    ];
    for (const [attributes, code, english, chinese, line, isWatchable] of cases) {
      await set(figure, { ...PAIR, input: null, lang: "en", ...attributes });
      const { complete, error, result } = await reportOf(page);
      assert.deepEqual([complete, result, error.line], [false, null, line], code);
      assert.match(error.message, english);
      assert.match(await messagesOn(page), english);
      assert.equal((await heard(page, "retrace-error")).at(-1).code, code);
      assert.equal(await page.locator("[part=controls]:visible").count(), isWatchable ? 1 : 0, code);
      assert.equal((await flagged(page)).length, line ? 1 : 0, code);
      await set(figure, { lang: "zh" });
      assert.match(await messagesOn(page), chinese);
    }

    await set(figure, { source: "const text = (n) => 'x'.repeat(n);", input: "50000", lang: "en" });
    assert.equal((await reportOf(page)).result.length, 50_000);
    assert.match(await messagesOn(page), /there is no search tree/);
    await page.locator("[part=outcome] summary").click();
    assert.match(await messagesOn(page), /the first 10,000 characters/);
    assert.ok((await messagesOn(page)).length < 11_000);
  },
);

pageTest("a long run shows progress, outlasts a change of step, and ends at Stop", async (page) => {
  // The page keeps the limit on time by this, and a slow machine must not meet it before Stop.
  await page.addInitScript("window.setInterval = () => 0");
  // The regular expression takes for ever, and records nothing meanwhile.
  const source = `function go(n) {
    if (n) return go(n - 1);
    /(a+)+b/.test("a".repeat(99));
  }`;
  const figure = await openHost(page, tag(), WHOLE);
  await ready(page);
  const height = await figure.evaluate((figure) => figure.offsetHeight);
  const ending = set(figure, { source, input: "3" });
  await eventually(() => messagesOn(page), /Running…/);
  assert.equal(await figure.evaluate((figure) => figure.offsetHeight), height);
  await figure.evaluate((figure) => figure.setAttribute("step", "end"));
  await button(page, "Stop").click();
  await ending;
  const { complete, error } = await reportOf(page);
  assert.deepEqual([complete, error.message], [false, "The run was stopped before its end."]);
  assert.deepEqual(await heard(page, "retrace-error"), []);
  await set(figure, PAIR);
  assert.deepEqual((await reportOf(page)).result, SUBSETS_OF_PAIR);
});

pageTest("a run that another replaces is never read", async (page) => {
  const figure = await openHost(page, tag(), WHOLE);
  await ready(page);
  await figure.evaluate((figure) => {
    const { postMessage } = Worker.prototype;
    window.readings = 0;
    Worker.prototype.postMessage = function (request) {
      if (request.args?.[0] instanceof Uint8Array) window.readings++;
      postMessage.call(this, request);
    };
    figure.setAttribute("source", 'function go(nums) { /(a+)+b/.test("a".repeat(99)); }');
  });
  await eventually(() => messagesOn(page), /Running…/);
  await set(figure, PAIR);
  assert.deepEqual((await reportOf(page)).result, SUBSETS_OF_PAIR);
  assert.equal(await page.evaluate(() => window.readings), 1);
});

pageTest(
  "a missing file or a forbidding policy is named, and the author's block stays readable",
  async (page) => {
    const policy = `default-src 'none'; script-src ${server.url} 'wasm-unsafe-eval'; worker-src blob:; require-trusted-types-for 'script'`;
    const cases = [
      [{}, "missing-file", /retrace-javascript\.js could not be loaded/],
      [{ ...WHOLE, policy }, "forbidden", /Content-Security-Policy does not allow/],
    ];
    for (const [options, code, message] of cases) {
      await openHost(page, tag("editable"), options);
      const { complete, error } = await reportOf(page);
      assert.equal(complete, false);
      assert.match(error.message, message);
      assert.match(await messagesOn(page), message);
      assert.equal((await heard(page, "retrace-error"))[0].code, code);
      assert.ok(await page.locator("retrace-figure > pre").isVisible());
    }
    await openHost(page, tag("editable"));
    await ready(page);
    await button(page, "Edit").click();
    await eventually(() => messagesOn(page), /retrace-editor\.js could not be loaded/);
    assert.match(await page.locator(".cover").innerText(), /function subsets/);
  },
  { allowErrors: /404|Trusted|Content.Security.Policy/ },
);

pageTest("a puzzle loads no extra file; its listing can be edited in place, and leads back", async (page) => {
  const files = noteExtraFiles(page);
  const figure = await openHost(
    page,
    figureTag('puzzle="queens" n="6" code="javascript" step="9" caption="Six"'),
    WHOLE,
  );
  await ready(page);
  await seek(page, 12);
  await set(figure, { code: "java" });
  assert.equal(await button(page, "Edit this code").count(), 0);
  await set(figure, { code: "javascript" });
  assert.deepEqual(files, []);

  await button(page, "Edit this code").click();
  await eventually(() => typedOn(page), /const n = 6;/);
  assert.doesNotMatch(await figure.getAttribute("source"), /@enter/);
  const { output, findings } = await reportOf(page);
  assert.deepEqual([output.split("\n")[0], findings], ["4", []]);
  await editorOn(page).pressSequentially("// mine");
  await eventually(() => typedOn(page), /mine/);

  await page.getByRole("button", { name: /^Back to .*Queens/ }).click();
  await ready(page);
  const attributes = await figure.evaluate((figure) =>
    [...figure.attributes].map(({ name, value }) => `${name}=${value}`),
  );
  assert.deepEqual(attributes.sort(), ["caption=Six", "code=javascript", "n=6", "puzzle=queens", "step=12"]);
  await button(page, "Edit this code").click();
  await button(page, "Back to your draft").click();
  await eventually(() => typedOn(page), /mine/);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

pageTest("Python waits until its figure is reached, and then runs as pasted", async (page) => {
  const files = noteExtraFiles(page);
  const source = `class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        found, path = [], []
        def extend(start):
            found.append(tuple(path))
            for i in range(start, len(nums)):
                path.append(nums[i])
                extend(i + 1)
                path.pop()
        extend(0)
        return found`;
  const python = figureTag('puzzle="code" input="Input: nums = [1,2]"', block(source, "py"));
  const later = figureTag('puzzle="queens" n="4"');
  const figure = await openHost(page, `${"<p>Text</p>".repeat(200)}${python}${later}`, WHOLE);
  // Sleeping figures load in turn, so the first has had its chance.
  await page.locator("[part=board] svg").waitFor({ state: "attached" });
  assert.deepEqual(files, []);
  const held = [];
  await page.route("**/retrace-python.js", (route) => held.push(route));
  await figure.scrollIntoViewIfNeeded();
  await eventually(() => messagesOn(page), /Loading Python, up to 10 MB…/);
  assert.ok(statSync(join(root, "dist/retrace-python.js")).size <= 10_000_000);
  assert.ok(await page.locator("retrace-figure > pre").isVisible());
  await eventually(() => held.length, 1);
  await held[0].continue();
  assert.deepEqual((await reportOf(page)).result, SUBSETS_OF_PAIR);

  const cases = [
    ["def f(n):\n    return n +", "1", /Line 2: .*invalid syntax/],
    ["def f(n):\n    return f(n - 1) if n else [][n]", "2", /Line 2: .*IndexError: list index out of range/],
    ["import numpy", "", /“numpy” is not available/],
    ["n = int(input())", "", /reads from the keyboard/],
    ["def f(a, b):\n    return a", "x = 1, y = 2, z = 3", /arguments of f\(a, b\)/],
  ];
  for (const [source, input, message] of cases) {
    await set(figure, { source, input });
    assert.match(await messagesOn(page), message);
  }
  assert.deepEqual(files, ["python"]);
});

pageTest("a tab in the code is as wide as four spaces", async (page) => {
  const figure = await openHost(page, tag(), WHOLE);
  const starts = [];
  for (const indent of ["\t", "    "]) {
    await set(figure, { source: `function go(n) {\n${indent}return n && go(n - 1);\n}`, input: "1" });
    starts.push((await page.locator(".listing").getByText("return", { exact: true }).boundingBox()).x);
  }
  assert.ok(Math.abs(starts[0] - starts[1]) < 3, `${starts}`);
});
