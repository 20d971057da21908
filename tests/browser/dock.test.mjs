// A figure that a phrase has pinned beside it: where it goes on awkward hosts, and when it goes home.
import assert from "node:assert/strict";
import { figureTag, openHost, set, stepOf } from "./host.mjs";
import { assertShownBeside, isDocked, tap, topOf } from "./phrases.mjs";
import { assertAccessible, eventually, PHONE, pageTest } from "./support.mjs";

const gap = (height) => `<div style="height:${height}px"></div>`;
const phrase = (id, settings, figure = "a") =>
  `<p><a id="${id}" href="#${figure}" data-retrace="${settings}">${settings}</a></p>`;
const QUEENS = figureTag('id="a" puzzle="queens" n="4"');
const ARTICLE = `${QUEENS}${gap(900)}${phrase("one", "step=8")}${phrase("code", "step=9&show=code")}${gap(1500)}`;
const scroll = (page, top) => page.evaluate((top) => scrollBy(0, top), top);

pageTest(
  "a docked figure plays, leaves the focus alone, speaks, and goes home whenever it should",
  async (page) => {
    const figure = await openHost(page, `<main><h1>Host</h1>${ARTICLE}</main>`);
    const one = page.locator("#one");
    const dock = async () => {
      await assertShownBeside(one, figure, await tap(one, 500));
      assert.ok(await isDocked(figure));
    };
    await dock();
    assert.ok(await one.evaluate((one) => one.matches(":focus")));
    const said = await figure.locator("[part=sentence]").textContent();
    await eventually(() => figure.getByRole("status").textContent(), said);
    await assertAccessible(page);
    await figure.getByRole("button", { name: "Play" }).click();
    await eventually(async () => (await stepOf(figure)) > 9, true);

    const ways = {
      button: async () => {
        await figure.getByRole("button", { name: "Close" }).click();
        await eventually(() => one.evaluate((one) => one.matches(":focus")), true);
        assert.equal(await topOf(one), 500);
      },
      escape: () => page.keyboard.press("Escape"),
      "back at the figure": () => page.evaluate(() => scrollTo(0, 0)),
      "read on": () => scroll(page, 600),
      print: () => page.pdf(),
      "focus under it": async () => {
        await scroll(page, 400);
        await page.keyboard.press("Tab");
      },
    };
    for (const [name, leave] of Object.entries(ways)) {
      await leave();
      await eventually(async () => [name, await isDocked(figure)], [name, false]);
      await figure.getByRole("button", { name: "First step" }).waitFor();
      await dock();
    }
    assert.deepEqual(await figure.evaluate((figure) => figure.getAttributeNames()), [
      "id",
      "puzzle",
      "n",
      "step",
    ]);
  },
  { viewport: PHONE },
);

pageTest(
  "the dock is clear of a sticky header, a transform, a box that scrolls and a scaled slide",
  async (page) => {
    const header = '<div style="position:sticky;top:0;z-index:99999;height:120px;background:gray"></div>';
    const near = `${QUEENS}${phrase("one", "step=8")}`;
    const hosts = {
      // The figure is within the screen, but its top is under the header.
      sticky: [`${header}${gap(300)}${near}${gap(900)}`, 620],
      transform: [`<div style="transform:translateX(0);overflow:hidden;contain:paint">${ARTICLE}</div>`, 300],
      scroller: [`${gap(400)}<div id="box" style="height:300px;overflow:auto">${near}</div>`, 0],
      slide: [`<div style="position:fixed;top:-400px;width:1400px;scale:0.8">${near}</div>`, 0],
    };
    for (const [name, [body, height]] of Object.entries(hosts)) {
      const figure = await openHost(page, body);
      await figure.evaluate(async (figure) => {
        await figure.ready;
        figure.closest("#box")?.scrollTo(0, 9999);
      });
      const one = page.locator("#one");
      await assertShownBeside(one, figure, await tap(one, height));
      assert.ok(await isDocked(figure), name);
    }
  },
);

pageTest(
  "a figure that is in sight stays in the text, which holds still as its height changes",
  async (page) => {
    const small = figureTag('id="a" puzzle="queens" n="4" panels="board" controls="none"');
    const phrases = phrase("more", "controls=full") + phrase("less", "step=3");
    for (const [above, below] of [
      [gap(400), gap(900)],
      ["", ""],
    ]) {
      const figure = await openHost(page, above + small + phrases + below);
      // With nothing to scroll, the figure starts tall, since it has no room to grow.
      if (!above) await set(figure, { controls: "full" });
      if (!above) await page.$eval("#less", (less) => less.setAttribute("data-retrace", "controls=none"));
      const heightOf = async () => (await figure.locator("[part=frame]").boundingBox()).height;
      for (const id of above ? ["#more", "#less"] : ["#less"]) {
        await figure.evaluate((figure) => figure.ready);
        const before = await heightOf();
        await assertShownBeside(page.locator(id), figure, await tap(page.locator(id), 650));
        assert.notEqual(await heightOf(), before);
        assert.equal(await isDocked(figure), false);
      }
    }
  },
);

pageTest(
  "show brings a tab forward, and a phrase for another figure sends the first one home",
  async (page) => {
    const other = figureTag('id="b" puzzle="parentheses" n="2" show="stack"');
    const phrases = phrase("code", "step=9&show=code") + phrase("other", "step=2", "b");
    const figure = await openHost(page, `${other}${QUEENS}${gap(900)}${phrases}${gap(900)}`);
    const [a, code] = [page.locator("#a"), page.locator("#code")];
    await eventually(() => figure.locator("[part=stack]").count(), 1);
    await assertShownBeside(code, a, await tap(code, 500));
    await page.locator("#other").click();
    await eventually(() => Promise.all([isDocked(a), isDocked(figure)]), [false, true]);
    await eventually(() => a.getByRole("tab", { selected: true }).textContent(), "Code");
    await set(a, { show: "bord" });
    assert.match(await a.getByRole("alert").textContent(), /“bord”.*verdict/);
  },
  { viewport: PHONE },
);

pageTest(
  "on a screen too low for a dock, the page scrolls to the subject",
  async (page) => {
    const figure = await openHost(page, ARTICLE);
    await tap(page.locator("#one"), 170);
    await eventually(async () => Math.abs(await topOf(figure.locator("[part=board]"))) < 100, true);
    assert.equal(await isDocked(figure), false);
  },
  { viewport: { width: 740, height: 360 } },
);
