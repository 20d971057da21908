// <retrace-figure> as an author's scripts and styles use it.
import assert from "node:assert/strict";
import { eventually, pageTest, server } from "../browser/support.mjs";
import { assertKept } from "./promises.mjs";
import { listen, openBeside, shownBy } from "./shown.mjs";

async function embed(page, attributes, prose = "") {
  await listen(page);
  const tag = `<retrace-figure id="figure" ${attributes}></retrace-figure>`;
  await openBeside(page, server.url, `<script src="retrace-figure.js"></script>${prose}${tag}`);
  const figure = page.locator("retrace-figure");
  await figure.evaluate((figure) => figure.ready);
  return figure;
}

const stepOf = (figure) => figure.evaluate((figure) => figure.step);
const heard = (figure, type) => figure.evaluate((figure, type) => figure.heard[type], type);

pageTest("its attributes are live, and its parts take an author's styles", async (page) => {
  const figure = await embed(page, 'puzzle="coins" amount="6" strategy="memo" editable');
  const seen = await figure.evaluate(async (figure) => {
    const parts = new Set();
    for (const compare of ["", "table"]) {
      figure.setAttribute("compare", compare);
      await figure.ready;
      for (const { part } of figure.shadowRoot.querySelectorAll("[part]"))
        for (const name of part) parts.add(name);
    }
    return { attributes: [...figure.constructor.observedAttributes].sort(), parts: [...parts].sort() };
  });
  await assertKept("element", (name) => seen[name]);
  await page.addStyleTag({ content: "retrace-figure::part(controls) { display: none }" });
  assert.equal(await figure.locator("[part~=controls]").isVisible(), false);
});

pageTest("ready, step, seek, play and pause", async (page) => {
  const figure = await embed(page, 'puzzle="queens" n="8" step="5" speed="50"');
  const steps = await figure.evaluate(async (figure) => {
    const steps = [figure.step];
    await figure.seek("solution:1");
    steps.push(figure.step);
    await figure.seek(12);
    steps.push(figure.step, figure.getAttribute("step"));
    figure.step = "prune:3";
    await figure.ready;
    return [...steps, figure.step, figure.getAttribute("step")];
  });
  assert.deepEqual(steps, [5, 982, 12, "5", 5, "prune:3"]);

  await figure.evaluate((figure) => figure.play());
  await eventually(async () => (await stepOf(figure)) > 10, true);
  const afterPause = await figure.evaluate(async (figure) => {
    figure.pause();
    await figure.ready;
    const steps = [];
    for (let frame = 0; frame < 30; frame++) {
      await new Promise(requestAnimationFrame);
      steps.push(figure.step);
    }
    // One step may have been on its way.
    return new Set(steps).size;
  });
  assert.ok(afterPause <= 2, `${afterPause} steps were shown while paused`);
});

pageTest("autoplay plays the range, and loop starts it again", async (page) => {
  const figure = await embed(page, 'puzzle="queens" n="4" range="10..14" autoplay speed="20"');
  await eventually(() => stepOf(figure), 14);
  await figure.evaluate((figure) => {
    figure.setAttribute("loop", "");
    figure.play();
    let [previous, laps] = [figure.step, 0];
    figure.addEventListener("retrace-step", ({ detail }) => {
      if (detail.step < previous) figure.dataset.laps = ++laps;
      previous = detail.step;
    });
  });
  await eventually(() => figure.evaluate((figure) => figure.dataset.laps >= 2), true);
});

pageTest("phrases drive it, and its three events reach the window", async (page) => {
  const figure = await embed(
    page,
    'puzzle="queens" n="4"',
    `<a href="#figure" data-retrace="n=6&step=22">six</a>
     <button data-retrace="range=22..solution:1&speed=100">solve</button>
     <button data-retrace="n=many">break</button>`,
  );
  await page.getByText("six", { exact: true }).click();
  assert.equal((await shownBy(figure)).at, "step 22: return, after 6 nodes, 16 pruned, 0 solutions");
  assert.equal((await heard(figure, "retrace-step")).step, 22);
  assert.deepEqual((await heard(figure, "retrace-change")).attributes, ["n", "step"]);

  await page.getByText("solve", { exact: true }).click();
  await eventually(async () => (await heard(figure, "retrace-step")).kind, "solution");
  assert.equal(await stepOf(figure), 31);

  await page.getByText("break", { exact: true }).click();
  assert.equal((await shownBy(figure)).error, 'not-a-number in "n"');
  const { message } = await heard(figure, "retrace-error");
  assert.match(message, /many/);
  assert.ok((await figure.locator("[part~=message]").innerText()).includes(message));
});

pageTest("each custom property, set on an ancestor, takes effect", async (page) => {
  const figure = await embed(page, 'puzzle="coins" amount="6" coins="1 2 5" strategy="memo" step="end"');
  const colours = "background surface border text muted current pruned solution remembered".split(" ");
  const settings = [
    ...colours.map((name, index) => [
      name,
      `rgb(1, 2, ${index})`,
      "color backgroundColor borderTopColor fill stroke",
    ]),
    ["font", "fantasy", "fontFamily"],
    ["code-font", "cursive", "fontFamily"],
    ["font-size", "17px", "fontSize"],
    ["radius", "23px", "borderTopLeftRadius"],
  ];
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate((settings) => {
    for (const [name, value] of settings) document.body.style.setProperty(`--retrace-${name}`, value);
  }, settings);
  const unheeded = (figure, settings) => {
    const styles = [...figure.shadowRoot.querySelectorAll("*")].map((element) => getComputedStyle(element));
    const isUsed = ([, value, uses]) =>
      styles.some((style) => uses.split(" ").some((use) => style[use] === value));
    return settings.filter((setting) => !isUsed(setting)).map(([name]) => name);
  };
  await eventually(() => figure.evaluate(unheeded, settings), []);

  const heightWith = (height) =>
    figure.evaluate((figure, height) => {
      document.body.style.setProperty("--retrace-height", height);
      return figure.offsetHeight;
    }, height);
  assert.ok((await heightWith("600px")) > (await heightWith("300px")) + 150);
});
