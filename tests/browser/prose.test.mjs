// Phrases in the host's text that drive a figure.
import assert from "node:assert/strict";
import { figureTag, heard, openHost, stepOf } from "./host.mjs";
import { unseenOf } from "./phrases.mjs";
import { assertStaysAt } from "./stillness.mjs";
import { eventually, pageTest } from "./support.mjs";

const figureWith = (attributes) => figureTag(`puzzle="parentheses" n="3" panels="board code" ${attributes}`);
const phrase = (settings, href = "#a") => `<a href="${href}" data-retrace="${settings}">${settings}</a> `;
const follow = (page, settings) => page.locator(`[data-retrace="${settings}"]`).click();

pageTest("a phrase seeks by mouse or keyboard, and changes neither address nor scrolling", async (page) => {
  const body = `${figureWith('id="a"')}${phrase("step=4")}${phrase("step=9")}<button data-retrace="step=2">two</button>`;
  const figure = await openHost(page, `${body}<div style="height:200vh"></div>`);
  const address = page.url();
  await follow(page, "step=4");
  await eventually(() => stepOf(figure), 4);
  for (const [key, step] of [
    ["Enter", 9],
    ["Space", 2],
  ]) {
    await page.keyboard.press("Tab");
    await page.keyboard.press(key);
    await eventually(() => stepOf(figure), step);
  }
  assert.deepEqual([page.url(), await page.evaluate(() => scrollY)], [address, 0]);
});

pageTest(
  "a phrase plays a range from its start, each time, and the reader can go on from its end",
  async (page) => {
    const figure = await openHost(page, figureWith('id="a" step="20" speed="60"') + phrase("range=3..9"));
    await figure.evaluate((figure) => figure.ready);
    for (let time = 0; time < 2; time++) {
      await heard(page, "retrace-step");
      await follow(page, "range=3..9");
      const steps = [];
      await eventually(async () => {
        steps.push(...(await heard(page, "retrace-step")).map(({ step }) => step));
        return [steps[0], steps.at(-1)];
      }, [3, 9]);
      await assertStaysAt(figure, 9);
    }
    await figure.getByRole("button", { name: "Step forward" }).click();
    await eventually(() => stepOf(figure), 10);
  },
);

pageTest("a phrase starts from the author's figure, but keeps the reader's code language", async (page) => {
  const phrases = phrase("n=2&strategy=brute&step=5") + phrase("step=30");
  const figure = await openHost(
    page,
    figureWith('id="a" range="0..9" autoplay loop speed="60" editable') + phrases,
  );
  await follow(page, "n=2&strategy=brute&step=5");
  await figure.evaluate((figure) => figure.ready);
  await assertStaysAt(figure, 5);
  await figure.getByLabel("Programming language").selectOption("rust");
  await figure.getByRole("button", { name: "Solve" }).click();
  await follow(page, "step=30");
  await figure.evaluate((figure) => figure.ready);
  await assertStaysAt(figure, 30);
  const attributes = ["n", "strategy", "mode", "range", "code"].map((name) => figure.getAttribute(name));
  assert.deepEqual(await Promise.all(attributes), ["3", null, null, null, "rust"]);
});

pageTest("a phrase finds its figure by id, or else by its place, and brings it into view", async (page) => {
  const gap = '<div style="height:200vh"></div>';
  const body = [
    phrase("step=1", "#"),
    figureWith('id="a"'),
    gap,
    figureWith('id="图"'),
    phrase("step=2", "#"),
  ];
  await openHost(page, body.join("") + phrase("step=3") + gap + phrase("step=4", "#%E5%9B%BE"));
  const steps = () => page.$$eval("retrace-figure", (figures) => figures.map(({ step }) => step));
  const expected = { "step=1": [1, 0], "step=2": [1, 2], "step=3": [3, 2], "step=4": [3, 4] };
  for (const [settings, both] of Object.entries(expected)) {
    await follow(page, settings);
    await eventually(steps, both);
  }
  await eventually(() => page.locator("#图").evaluate(unseenOf, ["[part~=board]"]), []);
});

pageTest("a mistyped phrase is reported in the figure, and sets no attribute of HTML's", async (page) => {
  const phrases = phrase("stpe=4&onclick=alert(1)&hidden") + phrase("step=4");
  const figure = await openHost(page, figureWith('id="a"') + phrases);
  const message = () => figure.getByRole("alert").textContent();
  await follow(page, "stpe=4&onclick=alert(1)&hidden");
  await eventually(message, /^“stpe” is not known/);
  assert.deepEqual(await figure.evaluate((figure) => figure.getAttributeNames()), [
    "puzzle",
    "n",
    "panels",
    "id",
  ]);
  await follow(page, "step=4");
  await eventually(message, "");
});

pageTest("other links are the host's, and so is a phrase on a page without figures", async (page) => {
  await openHost(page, `${figureWith('id="a"')}<a href="#a">plain</a>`);
  await page.getByText("plain", { exact: true }).click();
  assert.match(page.url(), /#a$/);
  await openHost(page, phrase("step=4", "#elsewhere"));
  await follow(page, "step=4");
  assert.match(page.url(), /#elsewhere$/);
});
