// What Watch calls squares and rows, and whom it blames for a refusal.
import assert from "node:assert/strict";
import { init, trace } from "../../../dist/retrace.js";
import { eventually, open, pageTest, ready, sentence } from "../../browser/support.mjs";

await init();

const attacks = (a, b) => a.column === b.column || Math.abs(a.row - b.row) === Math.abs(a.column - b.column);

/** Runs in the page. */
async function readSteps(figure, steps) {
  const seen = [];
  const all = (selector) => [...figure.shadowRoot.querySelectorAll(selector)];
  for (const step of steps) {
    await figure.seek(step);
    seen.push({
      sentence: all("[part=sentence]")[0].textContent,
      lines: all(".queens-attack").map((line) => line.getAttribute("d")),
      row: all(".queens-row-name text").at(-1)?.textContent,
    });
  }
  return seen;
}

function stepsOf(input, kind) {
  const run = trace({ puzzle: "queens", ...input });
  const steps = Array.from({ length: run.length() }, (_, step) => run.at(step));
  run.free();
  return steps.filter(({ event }) => event.kind === kind);
}

async function watched(page, input, steps) {
  await open(page, new URLSearchParams({ puzzle: "queens", panels: "board", ...input }), "embed.html");
  return page.locator("retrace-figure").evaluate(
    readSteps,
    steps.map(({ step }) => step),
  );
}

pageTest("a refused square shows and names every queen that attacks it, and the code's row", async (page) => {
  for (const input of [{ n: 5 }, { n: 6, given: "b1,e2", coordinates: "index" }]) {
    const name = ({ row, column }) =>
      input.coordinates ? `(${row},${column})` : "abcde"[column] + (5 - row);
    const centre = ({ row, column }) => `${column * 100 + 50} ${row * 100 + 50}`;
    const prunes = stepsOf(input, "prune").slice(0, 40);
    const seen = await watched(page, input, prunes);
    for (const [index, { event, focus }] of prunes.entries()) {
      const { square } = event.reason;
      const attackers = focus.scene.queens.filter((queen) => attacks(queen, square));
      const { sentence, lines, row } = seen[index];
      assert.deepEqual(
        sentence.match(/\b[a-e]\d|\(\d,\d\)/g).sort(),
        [square, ...attackers].map(name).sort(),
      );
      assert.deepEqual(
        lines,
        attackers.map((queen) => `M${centre(queen)} ${centre(square)}`),
      );
      assert.equal(`place(row${row})`, focus.call);
    }
    assert.ok(seen.some(({ lines }) => lines.length > 1));
  }
});

pageTest("a sentence numbers a row from 0 at the top", async (page) => {
  const input = { n: 6, strategy: "forward" };
  const prunes = stepsOf(input, "prune").slice(0, 8);
  const seen = await watched(page, input, prunes);
  const rows = prunes.map(({ event }) => String(event.reason.row));
  assert.deepEqual(
    seen.map(({ sentence }) => /row (\d) \(outlined\)/.exec(sentence)[1]),
    rows,
  );
  assert.deepEqual(
    seen.map(({ row }) => row),
    rows.map((row) => `=${row}`),
  );
});

pageTest("coordinates renames every square, and keeps the reader's step", async (page) => {
  await open(page, "puzzle=queens&n=4&step=3&panels=board tree results");
  const figure = page.locator("retrace-figure");
  const step = await figure.evaluate(async (figure) => {
    await figure.seek("solution:1");
    const { step } = figure;
    figure.setAttribute("coordinates", "index");
    return step;
  });
  const results = page.locator("[part=results] code");
  await eventually(() => results.allTextContents(), ["(0,1) (1,3) (2,0) (3,2)"]);
  await ready(page);
  assert.equal(await figure.evaluate(({ step }) => step), step);
  const spoken = await page
    .locator(".lane [aria-label]")
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel).join());
  assert.match(spoken, /queens on \(0,1\), \(1,3\)/);
  assert.doesNotMatch(spoken, /\b[a-d][1-4]\b/);
  assert.deepEqual(
    [...new Set(await page.locator(".queens-coordinates text").allTextContents())],
    ["0", "1", "2", "3"],
  );

  await page.locator("input[name=n]").fill("5");
  await eventually(() => page.url(), /n=5.*coordinates=index/);
  await ready(page);
  await page.getByRole("button", { name: "Step forward" }).click();
  await eventually(() => sentence(page), /^\(0,0\) is safe/);

  await figure.evaluate((figure) => figure.setAttribute("coordinates", "polar"));
  await eventually(() => page.getByRole("alert").textContent(), /polar.*chess.*index/);
  await eventually(() => sentence(page), /^a5 is safe/);
});
