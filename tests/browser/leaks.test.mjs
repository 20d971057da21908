// A round of use that ends where it began leaves no more nodes or listeners than the round before.
import assert from "node:assert/strict";
import { PUZZLES, SMALL_FIGURES } from "../puzzles/all.mjs";
import { openFigure, set } from "./host.mjs";
import { eventually, open, pageTest, ready, seek } from "./support.mjs";

/** Counts detached nodes too, for as long as anything holds them. */
async function assertLeavesNothing(page, round) {
  const session = await page.context().newCDPSession(page);
  const count = async () => {
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    await page.requestGC();
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    return { nodes, listeners: jsEventListeners };
  };
  // The first round parses templates, which stay.
  await round();
  await count();
  const before = await count();
  assert.ok(before.nodes > 100);
  await round();
  await eventually(async () => {
    const { nodes, listeners } = await count();
    return [Math.max(0, nodes - before.nodes), Math.max(0, listeners - before.listeners)];
  }, [0, 0]);
}

const figureOf = (page) => page.locator("retrace-figure");

pageTest("changes of input, strategy, panels and language leave nothing behind", async (page) => {
  const figure = await openFigure(page, 'puzzle="queens" n="6" step="30" editable');
  const changes = {
    n: "5",
    strategy: "forward",
    compare: "forward",
    panels: "board",
    code: "rust",
    lang: "zh",
  };
  // One at a time, since one kind of change may free what another has left.
  for (const [name, value] of Object.entries(changes)) {
    await assertLeavesNothing(page, async () => {
      await set(figure, { [name]: value });
      await set(figure, { [name]: name === "n" ? "6" : null });
    });
  }
});

pageTest("the page's puzzles and modes leave nothing behind", async (page) => {
  await open(page, `puzzle=${PUZZLES[0].id}`);
  const links = SMALL_FIGURES.map((figure) =>
    Object.entries(figure)
      .map((pair) => pair.join("="))
      .join("&"),
  );
  await assertLeavesNothing(page, async () => {
    for (const link of links) {
      await page.evaluate((link) => location.replace(`#${link}`), link);
      await ready(page);
    }
  });
});

pageTest("moving through a search or a list leaves nothing behind", async (page) => {
  await openFigure(page, 'puzzle="queens" n="8"');
  await assertLeavesNothing(page, async () => {
    for (const step of [3000, 3001, 9000, 30]) await seek(page, step);
  });
  await openFigure(page, 'puzzle="parentheses" n="12" mode="solve"');
  await assertLeavesNothing(page, async () => {
    for (const from of ["5000", "100000", "0"]) await set(figureOf(page), { from });
  });
});

pageTest("figures that come and go beside another leave nothing behind", async (page) => {
  await openFigure(page, 'puzzle="queens" n="4"');
  await assertLeavesNothing(page, () =>
    page.evaluate(async (figures) => {
      for (const attributes of figures) {
        const figure = document.createElement("retrace-figure");
        for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
        await document.body.appendChild(figure).ready;
        figure.remove();
      }
    }, SMALL_FIGURES),
  );
});
