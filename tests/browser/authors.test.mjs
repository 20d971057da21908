// An author's own listing, caption and sentences.
import assert from "node:assert/strict";
import { init, trace } from "../../dist/retrace.js";
import { alertOf, codeOf, escaped, JAVA, LINES, litIn } from "./authors.mjs";
import { figureTag, heard, openHost, set, stepOf } from "./host.mjs";
import { assertAccessible, eventually, PHONE, pageTest, ready, seek, sentence } from "./support.mjs";

await init();
const QUEENS = trace({ puzzle: "queens", n: 4 });
const stepNamed = (name) => QUEENS.at(name).step;
const BLOCK = `<pre><code class="language-java">${escaped(JAVA)}</code></pre>`;

async function openOwn(page, attributes, { after = "", width = 700 } = {}) {
  const tag = figureTag(`id="four" puzzle="queens" n="4" ${attributes}`, BLOCK);
  const figure = await openHost(page, `<main><h1>Queens</h1>${tag}${after}</main>`, {
    head: `<style>body { width: ${width}px; margin: 0 }</style>`,
  });
  await ready(page);
  return figure;
}

async function choose(figure, menu, value) {
  const options = figure.getByRole("button", { name: "Options", expanded: false });
  if (await options.count()) await options.click();
  await figure.getByLabel(menu, { exact: true }).selectOption(value);
  await figure.evaluate((figure) => figure.ready);
}

pageTest("the author's Java is on show in a text column, and lit at every step", async (page) => {
  const figure = await openOwn(page, `listing="${LINES}"`);
  const code = figure.locator("[part=code]");
  assert.ok(await code.getByText("banned").isVisible());
  assert.equal(await codeOf(figure), JAVA);
  assert.ok(await figure.getByText("Java", { exact: true }).isVisible());
  assert.equal(await figure.getByLabel("Programming language").count(), 0);
  assert.equal(await figure.locator("[part=variables]").count(), 0);
  assert.deepEqual(await code.locator(".comment").allTextContents(), [
    "// a copy",
    "/* Take it back,",
    "           for the next column. */",
  ]);
  await assertAccessible(page);

  const last = stepNamed("end");
  for (let step = 0; step <= last; step++) {
    await seek(page, step);
    const isRoot = step === 0 || step === last;
    const lit = { enter: isRoot ? [1] : [1, 8, 9], solution: [3], prune: [7], return: isRoot ? [] : [12] };
    assert.deepEqual(await litIn(figure), lit[QUEENS.at(step).event.kind], `step ${step}`);
  }

  await seek(page, 0);
  await code.getByText("found.").click();
  await eventually(() => stepOf(figure), stepNamed("solution:1"));
  await code.locator(".line").nth(11).click();
  await eventually(() => stepOf(figure), stepNamed("solution:1") + 1);
});

pageTest("line numbers are read as people type them, and a finer anchor leaves the others", async (page) => {
  const figure = await openOwn(page, 'listing="enter:1" step="1"');
  for (const listing of [
    "enter:1, choose:8-9",
    "Enter: 1; CHOOSE: 8 – 9;",
    "enter：１，choose：８～９",
    "enter=1\nchoose=8,9",
    "choose:8 enter:1 choose:9",
    "enter 1、choose 9..8",
  ]) {
    await set(figure, { listing });
    assert.deepEqual([await alertOf(figure), await litIn(figure)], ["", [1, 8, 9]], listing);
  }
  // The second queen is first in the first one's column, and then on its diagonal.
  await set(figure, { listing: "prune.column:6 prune:7", step: "prune:1" });
  assert.deepEqual(await litIn(figure), [6]);
  await seek(page, "prune:2");
  assert.deepEqual(await litIn(figure), [7]);
});

pageTest("comments and strings follow the language", async (page) => {
  const figure = await openOwn(page, 'listing="enter:1"');
  for (const [language, source, comments] of [
    ["python", "a = n // 2  # it's half\nb = '# no'", ["# it's half"]],
    ["", "def f(n):\n    return n // 2  # half", ["# half"]],
    ["cpp", '#include <set>\nf("// no"); // yes', ["// yes"]],
    ["go", "n-- // one less", ["// one less"]],
    ["rust", "fn f<'a>(x: &'a str) { // it's x", ["// it's x"]],
    ["lua", "n = #row -- its length", ["-- its length"]],
  ]) {
    await set(figure, { language, source });
    assert.equal(await codeOf(figure), source);
    assert.deepEqual(await figure.locator(".comment").allTextContents(), comments);
  }
});

pageTest("what is wrong is said in either language, and the search stays on screen", async (page) => {
  const figure = await openOwn(page, `listing="${LINES}"`);
  const sound = { listing: LINES, source: null, sentences: null, caption: null };
  for (const [attributes, code, message] of [
    [{ listing: "enter:1 pop:3" }, "unknown-choice", /no anchor “pop”.* undo, .*prune\.column/],
    [{ listing: "enter:1 undo:12-15" }, "no-such-line", /“undo:12-15”, but the code has 14 lines/],
    [{ listing: "enter:0" }, "no-such-line", /counted from 1/],
    [{ listing: "enter:1 undo" }, "not-a-listing", /not “undo”/],
    [{ listing: "" }, "not-a-listing", /such as “enter:1/],
    [{ listing: "enter:1 ".repeat(200) }, "too-long", /1,000 characters/],
    [{ source: "a\n".repeat(501) }, "too-long", /500 lines or 20,000 characters/],
    [{ source: "a".repeat(20_001) }, "too-long", /500 lines or 20,000 characters/],
    [{ source: " " }, "no-code", /put a code block/],
    [{ sentences: "A dead end." }, "not-a-step", /starts with its step/],
    [{ sentences: `3: ${"a".repeat(301)}` }, "too-long", /step 3 is over the limit of 300/],
    [{ sentences: "3: a | ".repeat(101) }, "too-many-items", /100 steps/],
    [{ caption: "a".repeat(501) }, "too-long", /caption is over the limit of 500/],
  ]) {
    await set(figure, { ...sound, lang: "en" });
    await heard(page, "retrace-error");
    await set(figure, attributes);
    assert.match(await alertOf(figure), message);
    assert.deepEqual(
      (await heard(page, "retrace-error")).map((error) => error.code),
      [code],
    );
    assert.ok(await figure.locator("[part=board]").isVisible());
    await set(figure, { lang: "zh" });
    assert.match(await alertOf(figure), /。$/);
  }
  await set(figure, { ...sound, lang: "en", sentences: "solution:3: A third." });
  assert.match(
    await figure.locator("[part=message]").textContent(),
    /“solution:3”, which this search does not/,
  );
});

pageTest("a sentence replaces ours on screen, in the event and for a screen reader", async (page) => {
  const sentences =
    "8: <b>|a - b|</b>; stuck | Solution：1：All\n four; end: Two ways |x|\n prune:1: First cut.";
  const phrase = '<a href="#four" data-retrace="step=3&sentences=3: Look here.">here</a>';
  const figure = await openOwn(page, `sentences="${escaped(sentences)}"`, { after: phrase });
  for (const [step, expected] of [
    [8, "<b>|a - b|</b>; stuck"],
    ["solution:1", "All four"],
    ["end", "Two ways |x|"],
    ["prune:1", "First cut."],
  ]) {
    await seek(page, step);
    assert.equal(await sentence(page), expected);
    assert.equal((await heard(page, "retrace-step")).at(-1).sentence, expected);
    assert.equal(await figure.locator(".unseen[role=status]").textContent(), expected);
  }
  await seek(page, "solution:2");
  assert.doesNotMatch(await sentence(page), /All four/);
  await page.getByRole("link", { name: "here" }).click();
  await eventually(() => sentence(page), "Look here.");
});

pageTest(
  "the listing keeps to its strategy and a sentence to its search, and both come back",
  async (page) => {
    const phrases = ["n=5", "strategy=brute", "step=0"].map(
      (link) => `<button data-retrace="${link}">${link}</button>`,
    );
    const figure = await openOwn(page, `editable listing="${LINES}" sentences="0: Mine."`, {
      after: phrases.join(""),
    });
    const isOwn = async () => {
      await ready(page);
      return [(await codeOf(figure)) === JAVA, (await sentence(page)) === "Mine."];
    };
    for (const [n, expected] of [
      ["4 ", [true, true]],
      ["5", [true, false]],
      ["4", [true, true]],
    ]) {
      await figure.getByRole("textbox").first().fill(n);
      await eventually(() => figure.getAttribute("n"), n);
      assert.deepEqual(await isOwn(), expected, n);
    }
    await choose(figure, "Strategy", "forward");
    assert.equal(await figure.getAttribute("listing"), null);
    assert.notEqual(await sentence(page), "Mine.");
    await choose(figure, "Strategy", "backtrack");
    assert.deepEqual(await isOwn(), [true, true]);
    await choose(figure, "Compare with", "brute");
    assert.deepEqual(await isOwn(), [true, true]);
    assert.equal(await figure.locator("[part=code]").getByText("banned").count(), 1);
    assert.equal(await figure.getByText("Mine.").count(), 1);

    for (const [name, expected] of [
      ["n=5", [true, false]],
      ["strategy=brute", [false, false]],
      ["step=0", [true, true]],
    ]) {
      await page.getByRole("button", { name }).click();
      assert.deepEqual(await isOwn(), expected, name);
    }
  },
);

pageTest(
  "a caption names the figure, and on a phone long words are whole and move nothing",
  async (page) => {
    const caption = "Figure 3. Four queens <i>and</i> the search that places them, row by row.";
    const long = "No square of this row is safe, so the queen above has to move on. ".repeat(4).trim();
    const attributes = `caption="${escaped(caption)}" sentences="8: ${long}" listing="${LINES}"`;
    const figure = await openOwn(page, attributes, { width: 360 });
    assert.equal(await page.getByRole("group", { name: caption }).count(), 1);
    assert.equal(await figure.locator("[part=caption]").textContent(), caption);
    const layout = () =>
      figure.evaluate((figure) => {
        const box = (part) => figure.shadowRoot.querySelector(`[part=${part}]`).getBoundingClientRect();
        const words = figure.shadowRoot.querySelector("[part=sentence] span").getBoundingClientRect();
        const isWhole = words.top >= box("sentence").top && words.bottom <= box("sentence").bottom;
        const hasCaption =
          box("caption").bottom <= box("frame").bottom && box("caption").top >= box("controls").bottom;
        return { height: figure.offsetHeight, controls: box("controls").top, isWhole, hasCaption };
      });
    for (const compare of [null, "forward"]) {
      await set(figure, { compare, step: "7" });
      const before = await layout();
      assert.ok(before.height <= 680 && before.isWhole && before.hasCaption, JSON.stringify(before));
      await seek(page, 8);
      assert.equal(await sentence(page), long);
      assert.deepEqual(await layout(), before);
    }
  },
  { viewport: PHONE },
);

pageTest(
  "a figure keeps a gap from its neighbours, unless the author's style says otherwise",
  async (page) => {
    const figure = await openOwn(page, "", { after: "<div id='next'>Text</div>" });
    const gap = async () => {
      const [above, below] = [await figure.boundingBox(), await page.locator("#next").boundingBox()];
      return Math.round(below.y - above.y - above.height);
    };
    assert.equal(await gap(), 16);
    await page.addStyleTag({ content: "retrace-figure { margin: 0 }" });
    assert.equal(await gap(), 0);
  },
);
