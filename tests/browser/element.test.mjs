// The attributes, methods and events of <retrace-figure>. The library's `trace` says what each step should be.
import assert from "node:assert/strict";
import { init, trace } from "../../dist/retrace.js";
import { figureTag, heard, openFigure, openHost, set, stepOf } from "./host.mjs";
import { assertStaysAt, assertStops } from "./stillness.mjs";
import { eventually, pageTest } from "./support.mjs";

await init();

const INPUT = 'puzzle="parentheses" n="3"';
const run = trace({ puzzle: "parentheses", n: 3 });
const brute = trace({ puzzle: "parentheses", n: 3, strategy: "brute" });
const PANELS = ["board", "tree", "code", "stack", "table"];

async function panelsOf(figure) {
  const counts = await Promise.all(PANELS.map((panel) => figure.locator(`[part=${panel}]`).count()));
  return PANELS.filter((_, index) => counts[index]).join(" ");
}

const stepsHeard = async (page) => (await heard(page, "retrace-step")).map(({ step }) => step);
const messageOf = (figure) => figure.getByRole("alert").first().textContent();

pageTest("step takes numbers and names, live, and goes to the nearest that exists", async (page) => {
  const figure = await openFigure(page, `${INPUT} step="solution:2"`);
  assert.equal(await stepOf(figure), run.at("solution:2").step);
  for (const step of ["7", "end", "prune:3", "0"]) {
    await set(figure, { step });
    assert.equal(await stepOf(figure), run.at(step).step);
  }
  await set(figure, { step: "9999" });
  assert.equal(await stepOf(figure), run.length() - 1);
  assert.ok(await figure.getByText("no step “9999”").first().isVisible());
  await set(figure, { step: null });
  assert.equal(await stepOf(figure), 0);
});

pageTest("setting step again, as an attribute or a property, brings the reader back", async (page) => {
  const figure = await openFigure(page, `${INPUT} step="4"`);
  await figure.evaluate((figure) => figure.seek(9));
  await set(figure, { step: "4" });
  assert.equal(await stepOf(figure), 4);
  await figure.evaluate((figure) => Object.assign(figure, { step: "solution:1" }).ready);
  assert.equal(await stepOf(figure), run.at("solution:1").step);
});

pageTest("puzzle, its parameters, strategy, compare and mode are live", async (page) => {
  const figure = await openFigure(page, `${INPUT} step="end"`);
  await set(figure, { strategy: "brute" });
  assert.equal(await stepOf(figure), brute.length() - 1);
  await set(figure, { compare: "counts" });
  assert.equal(await figure.locator("[part=sentence]").count(), 2);
  assert.match(await figure.locator("[part=comparison]").textContent(), RegExp(brute.at("end").counts.nodes));
  await set(figure, { puzzle: "queens", n: "5", strategy: null, compare: null });
  assert.equal(await stepOf(figure), trace({ puzzle: "queens", n: 5 }).length() - 1);
  await set(figure, { mode: "solve", n: "8" });
  await eventually(() => figure.locator("[part=stage]").textContent(), /\b92\b/);
  await set(figure, { mode: "play" });
  assert.match(await figure.locator("[part=frame]").getAttribute("aria-label"), /Game$/);
  assert.deepEqual(await heard(page, "retrace-error"), []);
});

pageTest("panels, code and editable are live, and keep the reader's step", async (page) => {
  const figure = await openFigure(page, INPUT);
  await figure.evaluate((figure) => figure.seek(6));
  assert.equal(await panelsOf(figure), "board tree code stack");
  for (const panels of ["board", "tree stack", "board code"]) {
    await set(figure, { panels });
    assert.equal(await panelsOf(figure), panels);
  }
  const words = { python: /def /, javascript: /function /, java: /static /, cpp: /#include/, rust: /fn / };
  for (const [code, word] of Object.entries(words)) {
    await set(figure, { code });
    assert.match(await figure.locator("[part=code]").textContent(), word);
  }
  assert.equal(await figure.getByRole("textbox").count(), 0);
  await set(figure, { editable: "" });
  assert.equal(await figure.getByRole("textbox").inputValue(), "3");
  assert.equal(await stepOf(figure), 6);
  await set(figure, { puzzle: "coins", amount: "10", strategy: "table", panels: "table" });
  assert.equal(await panelsOf(figure), "table");
});

pageTest("autoplay plays a range to its end, and loop starts it again", async (page) => {
  const figure = await openFigure(page, `${INPUT} range="2..solution:1" autoplay speed="50"`);
  const last = run.at("solution:1").step;
  await eventually(() => stepOf(figure), last);
  await assertStaysAt(figure, last, { loop: true });
  const steps = await stepsHeard(page);
  assert.deepEqual([steps[0], steps], [2, steps.toSorted((a, b) => a - b)]);

  await set(figure, { loop: "", range: "5..8" });
  const looped = [];
  await eventually(async () => looped.push(...(await stepsHeard(page))) && looped.join(" "), /^5 .*8 5 .*8/);
  assert.ok(looped.every((step) => step >= 5 && step <= 8));
});

pageTest(
  "autoplay waits for a reader who prefers less motion",
  async (page) => {
    const figure = await openFigure(page, `${INPUT} autoplay speed="100"`);
    await assertStaysAt(figure, 0);
    await figure.evaluate((figure) => figure.play());
    await eventually(() => stepOf(figure), run.length() - 1);
  },
  { reducedMotion: "reduce" },
);

pageTest("speed is live", async (page) => {
  const figure = await openFigure(page, 'puzzle="parentheses" n="8" autoplay speed="0.001"');
  await assertStaysAt(figure, 0, { speed: 2 });
  await set(figure, { speed: "100000" });
  await eventually(() => stepOf(figure), trace({ puzzle: "parentheses", n: 8 }).length() - 1);
});

pageTest("seek resolves with the step on screen, and the latest of several wins", async (page) => {
  const figure = await openHost(page, figureTag(INPUT));
  const seen = await figure.evaluate(async (figure) => {
    await figure.seek("solution:3");
    const first = [figure.step, figure.shadowRoot.querySelector("[type=range]").valueAsNumber];
    await Promise.all([figure.seek("end"), figure.seek(2), figure.seek(11)]);
    return [...first, figure.step];
  });
  assert.deepEqual(seen, [run.at("solution:3").step, run.at("solution:3").step, 11]);
});

pageTest("seek reports what is no step, and stays where it was", async (page) => {
  const figure = await openFigure(page, `${INPUT} step="4"`);
  for (const step of ["soon", Number.NaN, undefined, null, {}]) {
    await figure.evaluate((figure, step) => figure.seek(step), step);
    assert.match(await messageOf(figure), /^step /, String(step));
    assert.equal(await stepOf(figure), 4);
    await figure.evaluate((figure) => figure.seek(4));
    assert.equal(await messageOf(figure), "");
  }
});

pageTest("play, pause and seek take effect in the order they were called", async (page) => {
  const figure = await openHost(page, figureTag('puzzle="parentheses" n="9" speed="200" autoplay'));
  const call = (...calls) =>
    figure.evaluate(async (figure, calls) => {
      await Promise.all([...calls.map(([name, step]) => figure[name](step)), figure.ready]);
    }, calls);
  await call(["play"], ["pause"]);
  await figure.getByRole("button", { name: "Play" }).waitFor();
  await assertStops(figure);
  await call(["play"], ["seek", 50]);
  await assertStaysAt(figure, 50);
  await call(["seek", "end"]);
  await call(["seek", 9000], ["pause"], ["play"]);
  await eventually(async () => (await stepOf(figure)) > 9000, true);
  await call(["pause"]);
  await assertStops(figure);
});

pageTest("retrace-step tells each step once, out of a shadow root too", async (page) => {
  await openHost(page, '<div id="outer"></div>');
  await page.evaluate(async (tag) => {
    const root = document.querySelector("#outer").attachShadow({ mode: "open" });
    root.innerHTML = tag;
    for (const step of [3, 3, "solution:1"]) await root.querySelector("retrace-figure").seek(step);
  }, figureTag(INPUT));
  const expected = [0, 3, "solution:1"].map((name) => {
    const { step, event, counts, stack, anchors } = run.at(name);
    return {
      type: "retrace-step",
      id: "outer",
      step,
      kind: event.kind,
      counts,
      depth: stack.length,
      anchors,
    };
  });
  const events = await heard(page, "retrace-step");
  assert.deepEqual(
    events.map(({ sentence: _, ...others }) => others),
    expected,
  );
  assert.equal(events.at(-1).sentence, await page.locator("[part=sentence]").textContent());
});

pageTest("retrace-change names what the reader changed, and is silent about scripts", async (page) => {
  const figure = await openFigure(page, `${INPUT} step="2" editable`);
  await set(figure, { speed: "2" });
  await figure.getByRole("textbox").fill("4");
  await figure.evaluate((figure) => figure.ready);
  await figure.getByRole("button", { name: "Solve" }).click();
  const changes = (await heard(page, "retrace-change")).map(({ attributes }) => attributes.sort());
  assert.deepEqual(changes, [["n", "step"], ["mode"]]);
  assert.equal(await figure.getAttribute("n"), "4");
});

pageTest("a mistake gets a message in place and one retrace-error, until it is mended", async (page) => {
  const figure = await openFigure(page, INPUT);
  const mistakes = [
    [{ stpe: "3" }, "unknown-field", /“stpe” is not known.+step/],
    [{ puzzle: "queen" }, "unknown-choice", /“queen”.+queens/],
    [{ puzzle: null }, "missing", /needs a puzzle/],
    [{ mode: "wach" }, "unknown-choice", /“wach”.+watch/],
    [{ mode: "play" }, "no-game", /no game.+queens/],
    [{ strategy: "memo" }, "unknown-choice", /“memo”.+counts, brute/],
    [{ compare: "fast" }, "unknown-choice", /“fast”.+brute/],
    [{ panels: "board trees" }, "unknown-choice", /“trees”.+tree/],
    [{ code: "cobol" }, "unknown-choice", /“cobol”.+python/],
    [{ theme: "black" }, "unknown-choice", /“black”.+dark/],
    [{ loop: "maybe" }, "unknown-choice", /“maybe”.+true/],
    [{ speed: "fast" }, "not-a-speed", /above 0/],
    [{ range: "9..2" }, "not-a-range", /40\.\.90/],
    [{ step: "first" }, "not-a-step", /solution:1/],
    [{ n: "<img src=x>" }, "not-a-number", /“<img/],
    [{ n: "99" }, "too-large", /limit of 16/],
    [{ n: null }, "missing", /n needs a value/],
  ];
  for (const [attributes, code, message] of mistakes) {
    const [field] = Object.keys(attributes);
    const before = await figure.getAttribute(field);
    await set(figure, attributes);
    const shown = await messageOf(figure);
    assert.match(shown, message);
    assert.deepEqual(await heard(page, "retrace-error"), [
      { type: "retrace-error", id: "", code, field, message: shown },
    ]);
    await set(figure, { [field]: before });
    assert.equal(await messageOf(figure), "", field);
  }
  assert.equal(await panelsOf(figure), "board tree code stack");
});

pageTest("ready resolves on bad input, and before the figure is on a page", async (page) => {
  const figure = await openFigure(page, 'puzzle="parentheses" n="many"');
  assert.match(await messageOf(figure), /“many”/);
  const steps = await page.evaluate(async () => {
    const figure = document.createElement("retrace-figure");
    await figure.ready;
    const detached = figure.step;
    for (const [name, value] of Object.entries({ puzzle: "parentheses", n: 3, step: 5 })) {
      figure.setAttribute(name, value);
    }
    await document.body.appendChild(figure).ready;
    return [detached, figure.step];
  });
  assert.deepEqual(steps, [0, 5]);
});

pageTest("HTML's attributes, a framework's and other puzzles' are no mistake", async (page) => {
  const others = `id="a" class="b" style="margin:0" title="c" role="figure" dir="ltr" tabindex="-1" translate="no"
    slot="d" part="e" nonce="f" onclick="" data-x="1" aria-label="g" _ngcontent-c1 cards="nonsense" row="?"`;
  const figure = await openFigure(page, `${INPUT} step="3" ${others}`);
  assert.deepEqual([await stepOf(figure), await heard(page, "retrace-error")], [3, []]);
});

pageTest(
  "a step assigned before the script has run is honoured, and the property stays live",
  async (page) => {
    const early = '<script>document.querySelector("retrace-figure").step = 12</script>';
    const figure = await openHost(page, figureTag(INPUT) + early);
    await figure.evaluate((figure) => figure.ready);
    assert.equal(await figure.getAttribute("step"), "12");
    await figure.evaluate((figure) => figure.seek(20));
    assert.equal(await stepOf(figure), 20);
  },
);

pageTest("a figure that is moved into another document keeps its styles", async (page) => {
  const figure = await openHost(page, `${figureTag(INPUT)}<iframe title="Other"></iframe>`);
  const borders = await figure.evaluate(async (figure) => {
    const border = () => getComputedStyle(figure.shadowRoot.querySelector(".frame")).borderTopStyle;
    await figure.ready;
    document.querySelector("iframe").contentDocument.body.append(figure);
    const there = border();
    document.body.append(figure);
    return [there, border()];
  });
  assert.deepEqual(borders, ["solid", "solid"]);
});

pageTest("assigning undefined or null to step removes it, before the script has run too", async (page) => {
  for (const nothing of [undefined, null]) {
    const early = `<script>document.querySelector("retrace-figure").step = ${nothing}</script>`;
    const figure = await openHost(page, figureTag(`${INPUT} step="4"`) + early);
    const state = async () => [await figure.getAttribute("step"), await stepOf(figure)];
    await figure.evaluate((figure) => figure.ready);
    assert.deepEqual(await state(), [null, 0]);
    await set(figure, { step: "7" });
    await figure.evaluate((figure, step) => Object.assign(figure, { step }).ready, nothing);
    assert.deepEqual(await state(), [null, 0]);
    assert.deepEqual(await heard(page, "retrace-error"), []);
  }
});
