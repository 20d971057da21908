// Where stops, hops and clicks on the code lead, against the library's steps.
import assert from "node:assert/strict";
import { init, trace } from "../../dist/retrace.js";
import { heard, openFigure, set, stepOf } from "./host.mjs";
import { eventually, pageTest } from "./support.mjs";

await init();

function stepsOf(input, ...kinds) {
  const run = trace(input);
  const steps = Array.from({ length: run.length() }, (_, step) => step);
  return kinds.length ? steps.filter((step) => kinds.includes(run.at(step).event.kind)) : steps;
}

const union = (...lists) => [...new Set(lists.flat())].sort((a, b) => a - b);
const press = (figure, name) => figure.getByRole("button", { name, exact: true }).click();
const aside = (figure) => figure.locator(".aside").textContent();

/** Presses a key once for each of `expected`, which are the steps that it should lead to. */
async function assertWalk(page, figure, key, expected) {
  await heard(page, "retrace-step");
  for (const step of expected) {
    await figure.locator("[part=frame]").press(key);
    await eventually(() => stepOf(figure), step);
  }
  assert.deepEqual(
    (await heard(page, "retrace-step")).map(({ step }) => step),
    expected,
  );
}

pageTest("stepping and playing stop only at `stops`, and at the ends", async (page) => {
  const input = { puzzle: "queens", n: 4 };
  const stops = [...stepsOf(input, "enter", "solution"), 79];
  const figure = await openFigure(page, 'puzzle="queens" n="4" stops="Enter，solution" panels="board"');
  await assertWalk(page, figure, "ArrowRight", stops.slice(1));
  await assertWalk(page, figure, "ArrowLeft", stops.slice(0, -1).reverse());

  await set(figure, { speed: "30" });
  await press(figure, "Play");
  await eventually(() => stepOf(figure), 79);
  const played = (await heard(page, "retrace-step")).map(({ step }) => step);
  assert.ok(played.length > 2 && played.every((step) => stops.includes(step)), String(played));

  await set(figure, { range: "3..20", step: "3" });
  await assertWalk(page, figure, "ArrowRight", [...stops.filter((step) => step > 3 && step < 20), 20]);
});

pageTest("far stops are found in a search that is still being indexed", async (page) => {
  const run = trace({ puzzle: "queens", n: 16 });
  const [first, second] = [run.at("solution:1").step, run.at("solution:2").step];
  const figure = await openFigure(page, 'puzzle="queens" n="16" stops="solution" panels="board"');
  await assertWalk(page, figure, "ArrowRight", [first, second]);
  await assertWalk(page, figure, "ArrowLeft", [first, 0]);
});

pageTest("a kind that does not exist is named", async (page) => {
  const figure = await openFigure(page, 'puzzle="queens" n="4" stops="enter solutions" controls="few"');
  const messages = (await figure.locator(".problem").allTextContents()).join(" ");
  assert.match(messages, /stops cannot be “solutions”.*solution/);
  assert.match(messages, /controls cannot be “few”.*simple/);
});

pageTest("Next solution and stops consider both lanes", async (page) => {
  const solutions = union(
    ...["forward", "brute"].map((strategy) => stepsOf({ puzzle: "queens", n: 4, strategy }, "solution")),
  );
  const figure = await openFigure(page, 'puzzle="queens" n="4" strategy="forward" compare="brute"');
  await assertWalk(page, figure, "s", solutions);
  await press(figure, "Next solution");
  await eventually(() => aside(figure), "There is no later solution.");
  await assertWalk(page, figure, "Shift+S", solutions.slice(0, -1).reverse());
  await set(figure, { stops: "solution" });
  await assertWalk(page, figure, "ArrowRight", solutions.slice(1));
});

pageTest("a near solution does not wait for the other lane's far one", async (page) => {
  const figure = await openFigure(page, 'puzzle="queens" n="14" strategy="brute" compare="backtrack"');
  await assertWalk(page, figure, "s", [trace({ puzzle: "queens", n: 14 }).at("solution:1").step]);
});

pageTest("a hop says when the range is what stops it", async (page) => {
  const figure = await openFigure(page, 'puzzle="queens" n="4" range="2..20"');
  await press(figure, "Next solution");
  await eventually(() => aside(figure), "The next solution is outside this figure’s range, steps 2 to 20.");
  await figure.locator(".line", { hasText: "results.append" }).click();
  await eventually(() => aside(figure), /line next runs outside this figure’s range/);
  assert.equal(await stepOf(figure), 2);
});

pageTest("cutoffs are reached by button, key and name", async (page) => {
  const cutoffs = stepsOf({ puzzle: "flip", row: "+++++++" }, "cutoff");
  const figure = await openFigure(page, 'puzzle="flip" row="+++++++" step="cutoff:2"');
  assert.equal(await stepOf(figure), cutoffs[1]);
  await press(figure, "Previous cutoff");
  await eventually(() => stepOf(figure), cutoffs[0]);
  await assertWalk(page, figure, "p", cutoffs.slice(1));
  await set(figure, { step: "cutoff:99" });
  assert.equal(await stepOf(figure), cutoffs.at(-1));
});

pageTest("choose and undo lines light, a click runs to them, and the event tells of them", async (page) => {
  const input = { puzzle: "queens", n: 4 };
  const [enters, returns] = [stepsOf(input, "enter"), stepsOf(input, "return")];
  const figure = await openFigure(page, 'puzzle="queens" n="4"');
  const lit = async () =>
    (await figure.locator("[part=code] [aria-current=step]").allTextContents()).join("\n");
  const told = async () => {
    const { depth, anchors, sentence } = (await heard(page, "retrace-step")).at(-1);
    assert.equal(sentence, await figure.locator("[part=sentence]").textContent());
    return { depth, anchors };
  };
  assert.deepEqual(await told(), { depth: 1, anchors: ["enter"] });

  for (const step of enters.slice(1, 3)) {
    await figure.locator("button.line", { hasText: "place(row + 1)" }).click();
    await eventually(() => stepOf(figure), step);
  }
  assert.match(await lit(), /^def place.*append\(col\).*place\(row \+ 1\)$/s);
  assert.deepEqual(await told(), { depth: 3, anchors: ["enter", "choose"] });

  await figure.locator("button.line", { hasText: ".pop()" }).click();
  await eventually(() => stepOf(figure), returns[0]);
  assert.match(await lit(), /\.pop\(\)/);
  assert.deepEqual(await told(), { depth: 2, anchors: ["return", "undo"] });

  await set(figure, { step: "end" });
  assert.doesNotMatch(await lit(), /pop/, "nothing chose the root, so nothing is undone");
  assert.deepEqual(await told(), { depth: 0, anchors: ["return"] });
});
