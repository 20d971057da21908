// The Watch layout, whatever the puzzle: what is in view, at which width, and that nothing moves.
import assert from "node:assert/strict";
import { PUZZLES } from "../puzzles/all.mjs";
import { figureTag, openFigure, openHost, set } from "./host.mjs";
import { eventually, open, PHONE, pageTest } from "./support.mjs";

const PANELS = ["board", "tree", "code", "variables", "results", "stack", "table"];
const FLUSH = { head: "<style>body { margin: 0 }</style>" };
const heightOf = (figure) => figure.locator("[part=frame]").evaluate((frame) => frame.offsetHeight);

/** Every strategy of every puzzle, alone and beside the default. */
const SEARCHES = PUZZLES.flatMap(({ id, input, strategies }) =>
  strategies.flatMap((strategy, index) => [
    { puzzle: id, ...input, strategy },
    ...(index ? [{ puzzle: id, ...input, strategy, compare: strategies[0] }] : []),
  ]),
);

/** Runs in the page: for each list of panels, those that can be seen, by a tab if need be, and the height. */
async function showEach(figure, lists) {
  const root = figure.shadowRoot;
  const frame = () => new Promise(requestAnimationFrame);
  const results = [];
  for (const panels of lists) {
    figure.setAttribute("panels", panels.join(" "));
    await figure.ready;
    const seen = new Set();
    const look = async () => {
      while (root.querySelector(".panel-content:not(:has(*))")) await frame();
      for (const panel of root.querySelectorAll(".panel")) {
        const { width, height } = panel.querySelector(".panel-content").getBoundingClientRect();
        if (width > 150 && height > 75) seen.add(panel.getAttribute("part"));
      }
    };
    await look();
    for (const tab of root.querySelectorAll("[role=tab]")) {
      tab.click();
      await figure.ready;
      await look();
    }
    results.push({ seen: [...seen], height: root.querySelector("[part=frame]").offsetHeight });
  }
  return results;
}

pageTest("every combination of panels shows each of them, at every width", async (page) => {
  const lists = Array.from({ length: 2 ** PANELS.length - 1 }, (_, index) =>
    PANELS.filter((_, bit) => (index + 1) & (1 << bit)),
  );
  for (const [width, tallest] of [
    [360, 680],
    [700, 540],
    [1300, 540],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    const figure = await openFigure(
      page,
      'puzzle="coins" amount="4" coins="1 2" strategy="memo" step="9"',
      FLUSH,
    );
    for (const [index, { seen, height }] of (await figure.evaluate(showEach, lists)).entries()) {
      assert.deepEqual(seen.sort(), lists[index].toSorted(), `${width} px`);
      assert.ok(height <= tallest, `${lists[index]} is ${height} px tall at ${width} px`);
    }
  }
});

/** Runs in the page: what is amiss at some steps of each search. */
async function faultsOf(figure, { searches, tallest }) {
  const root = figure.shadowRoot;
  const faults = [];
  for (const search of searches) {
    for (const name of figure.getAttributeNames()) figure.removeAttribute(name);
    for (const [name, value] of Object.entries(search)) figure.setAttribute(name, value);
    const places = new Set();
    for (const step of ["end", 0, 2, 9, 14]) {
      await figure.seek(step);
      const frame = root.querySelector("[part=frame]").getBoundingClientRect();
      const blame = (what) => faults.push(`${JSON.stringify(search)} at ${step}: ${what}`);
      if (frame.height > tallest) blame(`${frame.height} px tall`);
      const parts = root.querySelectorAll(
        ".panel, [part=sentence], [part=controls], [part=comparison], summary",
      );
      for (const part of parts) {
        const { bottom, right, height } = part.getBoundingClientRect();
        if (bottom > frame.bottom || right > frame.right || height < 28) blame(`${part.className} is cut`);
      }
      places.add(
        [...parts].map((part) => Math.round(part.getBoundingClientRect().bottom - frame.top)).join(),
      );
    }
    if (places.size > 1) faults.push(`${JSON.stringify(search)} moves: ${[...places].join(" / ")}`);
  }
  return faults;
}

pageTest("a figure fits a phone and a text column, and stands still as it steps", async (page) => {
  for (const [width, tallest, extra] of [
    [340, 680, { editable: "" }],
    [360, 680, { lang: "zh" }],
    [700, 620, {}],
  ]) {
    await page.setViewportSize({ width, height: 740 });
    const figure = await openFigure(page, 'puzzle="queens" n="4"', FLUSH);
    const searches = SEARCHES.map((search) => ({ ...search, ...extra }));
    assert.deepEqual(await figure.evaluate(faultsOf, { searches, tallest }), [], `${width} px`);
  }
});

pageTest("on a phone, long counts take no more room than short ones", async (page) => {
  await page.setViewportSize({ width: 320, height: 740 });
  const figure = await openFigure(page, 'puzzle="queens" n="4"', FLUSH);
  const controlsTop = async () => (await figure.locator("[part=controls]").boundingBox()).y;
  const before = await controlsTop();
  await set(figure, { n: 10, step: "end" });
  assert.equal(await controlsTop(), before);
  for (const count of await figure.locator("[part=counters] b").all()) {
    const { x, y, width, height } = await count.boundingBox();
    assert.ok(x + width <= 320 && y + height <= before + 1);
  }
});

pageTest(
  "on the narrowest phone, the page's buttons stay on one row",
  async (page) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, "puzzle=queens&n=6");
    const [first, last] = await Promise.all(
      [".transport", ".leaps"].map((name) => page.locator(name).boundingBox()),
    );
    assert.ok(last.y < first.y + first.height / 2);
  },
  { hasTouch: true, isMobile: true },
);

pageTest("a phone's first screen has the coin table with the sentence that points at it", async (page) => {
  await page.setViewportSize(PHONE);
  await open(page, "puzzle=coins&amount=11&coins=1,2,5&strategy=table&step=31");
  for (const part of ["board", "table", "sentence", "controls"]) {
    const { y, height } = await page.locator(`[part=${part}]`).boundingBox();
    assert.ok(y + height <= PHONE.height, part);
  }
});

pageTest(
  "a narrow code panel shows the ends of the lines that light, and keeps their indents in line",
  async (page) => {
    for (const width of [360, 600, 1000]) {
      await page.setViewportSize({ width, height: 740 });
      const figure = await openFigure(page, 'puzzle="queens" n="6" show="code"', FLUSH);
      for (const code of ["python", "java", "rust"]) {
        await set(figure, { code });
        const { cut, spacings } = await figure.locator(".listing").evaluate((listing) => {
          const isCut = (line) => {
            const text = new Range();
            text.selectNodeContents(line);
            return text.getBoundingClientRect().right > listing.getBoundingClientRect().right;
          };
          return {
            cut: [...listing.querySelectorAll("button")].filter(isCut).map((line) => line.textContent),
            spacings: new Set([...listing.children].map((line) => getComputedStyle(line).wordSpacing)).size,
          };
        });
        assert.deepEqual({ cut, spacings }, { cut: [], spacings: 1 }, `${code} at ${width} px`);
      }
    }
  },
);

pageTest("the chart of a deep comparison tells its lanes apart, and its labels are clear", async (page) => {
  const figure = await openFigure(page, 'puzzle="coins" amount="100" compare="memo" step="end"');
  const boxesOf = (selector) =>
    figure.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const [[dear], [cheap]] = [await boxesOf(".chart .lane-0"), await boxesOf(".chart .lane-1")];
  assert.ok(cheap.width > 10 && cheap.width < dear.width / 2);
  const labels = await boxesOf(".chart [text-anchor=middle]");
  assert.ok(labels.length > 3 && labels.slice(1).every(({ left }, index) => left > labels[index].right + 4));
});

pageTest("a phone on its side has picture, sentence and controls in view", async (page) => {
  await page.setViewportSize({ width: 740, height: 360 });
  assert.ok((await heightOf(await openFigure(page, 'puzzle="queens" n="6"', FLUSH))) <= 360);
});

pageTest(
  "tabs work by mouse and by keyboard, and a figure that is resized fills its new panels",
  async (page) => {
    await page.setViewportSize(PHONE);
    const figure = await openFigure(page, 'puzzle="queens" n="8" step="20"');
    const front = () => figure.locator("[role=tab][aria-selected=true]").textContent();
    await figure.getByRole("tab", { name: "Code" }).click();
    await page.keyboard.press("ArrowRight");
    await eventually(() => figure.evaluate(({ step }) => step), 21);
    assert.equal(await front(), "Code", "after a click, the arrows step the search");

    await figure.getByRole("tab", { name: "Code" }).focus();
    await page.keyboard.press("End");
    await eventually(front, "Stack");
    assert.equal(await figure.evaluate(({ step }) => step), 21);

    await page.setViewportSize({ width: 1366, height: 768 });
    await figure.locator("[role=treeitem][aria-current]").waitFor();
    assert.equal(await front(), "Stack");
  },
);

pageTest("a part that is hidden leaves no strip", async (page) => {
  const hiding = (...parts) => ({
    head: `<style>${parts.map((part) => `retrace-figure::part(${part})`)} { display: none }</style>`,
  });
  for (const width of [360, 700, 1300]) {
    await page.setViewportSize({ width, height: 800 });
    const attributes = 'puzzle="queens" n="4" panels="board tree"';
    const figure = await openFigure(page, attributes, hiding("sentence", "counters", "controls", "tree"));
    const [frame, board] = await Promise.all(
      ["frame", "board"].map((part) => figure.locator(`[part=${part}]`).boundingBox()),
    );
    assert.ok(frame.height - board.height <= 2 && frame.width - board.width <= 2, `${width} px`);
  }
});

pageTest("a hidden panel has no tab, and has it again when it shows", async (page) => {
  await page.setViewportSize({ width: 700, height: 800 });
  const hidden = ["tree", "variables", "results", "stack"].map((part) => `.bare::part(${part})`);
  const figure = await openFigure(page, 'puzzle="queens" n="4" class="bare"', {
    head: `<style>${hidden} { display: none }</style>`,
  });
  const tabs = () => figure.getByRole("tab").allTextContents();
  await eventually(tabs, ["Code"]);
  await figure.locator(".listing [aria-current]").waitFor();
  const [board, code] = await Promise.all(
    ["board", "code"].map((part) => figure.locator(`[part=${part}]`).boundingBox()),
  );
  assert.ok(Math.abs(board.height - code.height) <= 1, "the picture takes the lists' room");

  await figure.evaluate((figure) => figure.classList.remove("bare"));
  await eventually(tabs, ["Variables", "Results", "Stack", "Tree", "Code"]);
  await figure.locator("[role=treeitem][aria-current]").waitFor();
});

pageTest("controls can be simple or absent, and the keys still work", async (page) => {
  const figure = await openFigure(page, 'puzzle="queens" n="4" panels="board" controls="simple"');
  const controls = figure.locator("[part=controls]");
  assert.deepEqual(
    await controls
      .locator("button, input, select, summary")
      .evaluateAll((all) => all.map((control) => control.ariaLabel ?? control.textContent.trim())),
    ["Step back", "Play", "Step forward", "Step"],
  );
  const [before, { height }] = [await heightOf(figure), await controls.boundingBox()];
  await set(figure, { controls: "none" });
  assert.equal(await controls.count(), 0);
  assert.ok(Math.abs(before - height - (await heightOf(figure))) <= 1);
  await figure.locator("[part=frame]").press("ArrowRight");
  await eventually(() => figure.evaluate(({ step }) => step), 1);
});

pageTest("the key names every mark, within the figure, and Escape closes it", async (page) => {
  for (const width of [360, 1300]) {
    await page.setViewportSize({ width, height: 800 });
    const figure = await openFigure(page, 'puzzle="queens" n="4"');
    await figure.locator("[part=controls] summary").click();
    const key = figure.getByRole("list", { name: "Key to the marks" });
    assert.match(
      await key.textContent(),
      /current path.*Pruned.*solution.*memo.*folded.*cutoff.*choice.*back.*new.*changed.*removed/s,
    );
    const [box, frame] = [await key.boundingBox(), await figure.boundingBox()];
    assert.ok(box.x >= frame.x && box.y >= frame.y && box.x + box.width <= frame.x + frame.width);
    await page.keyboard.press("Escape");
    await key.waitFor({ state: "hidden" });
  }
});

/** Runs in the page: whether all of these lines are within the code panel's view. */
function showsLines(figure, selector) {
  const view = figure.shadowRoot.querySelector(".listing").getBoundingClientRect();
  const lines = [...figure.shadowRoot.querySelectorAll(`.listing ${selector}`)];
  const isInView = ({ top, bottom }) => top >= view.top - 1 && bottom <= view.bottom + 1;
  return lines.length > 0 && lines.every((line) => isInView(line.getBoundingClientRect()));
}

pageTest("on a laptop the code shows its whole function", async (page) => {
  await open(page, "puzzle=queens");
  const figure = page.locator("retrace-figure");
  let earlier = { n: null };
  for (const search of SEARCHES.filter(({ compare }) => !compare)) {
    for (const code of ["python", "javascript", "java", "cpp", "rust"]) {
      await set(figure, { ...earlier, ...search, code });
      await eventually(
        async () => [search, code, await figure.evaluate(showsLines, "button.line")],
        [search, code, true],
      );
    }
    earlier = Object.fromEntries(Object.keys(search).map((name) => [name, null]));
  }
});

pageTest("the lit line is in view in a figure that was hidden when it started", async (page) => {
  await page.setViewportSize(PHONE);
  const tag = figureTag('puzzle="queens" n="4" panels="board code" code="java" step="end"');
  const figure = await openHost(
    page,
    `<details><summary>Show</summary>${tag}</details><div hidden>${tag}</div>`,
  );
  const other = page.locator("retrace-figure").last();
  for (const each of [figure, other]) await each.evaluate(({ ready }) => ready);
  await page.getByText("Show", { exact: true }).click();
  await other.evaluate((figure) => figure.closest("[hidden]").removeAttribute("hidden"));
  for (const each of [figure, other])
    await eventually(() => each.evaluate(showsLines, "[aria-current]"), true);
});

pageTest("no row of the stack or the memo is cut", async (page) => {
  await page.setViewportSize({ width: 620, height: 800 });
  const figure = await openFigure(
    page,
    `puzzle="flip" row="${"+".repeat(24)}" step="40" panels="board stack table"`,
  );
  const rows = await figure
    .locator(".calls-list code")
    .evaluateAll((rows) => rows.map((row) => row.scrollWidth <= row.clientWidth));
  assert.ok(rows.length > 8 && rows.every(Boolean));
});
