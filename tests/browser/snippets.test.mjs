// The Embed dialog's snippets, pasted into an author's page.
import assert from "node:assert/strict";
import { SMALL_FIGURES } from "../puzzles/all.mjs";
import { button } from "./dialogs.mjs";
import { publish } from "./host.mjs";
import { DESKTOP, eventually, open, PHONE, pageTest, ready, rearranged, server } from "./support.mjs";

const COLUMN = "<style>body { max-width: 700px; margin: 16px }</style>";
const DARK = "background: #000; color: #eee";

async function snippetFor(page, link, form) {
  await open(page, link);
  await page.locator(".sharing button").nth(1).click();
  await page.locator("dialog retrace-figure").evaluate((figure) => figure.ready);
  await page
    .locator(".snippet .segments button")
    .nth(form === "tag" ? 0 : 1)
    .click();
  return page.locator(".snippet textarea").inputValue();
}

function withoutScript(snippet) {
  return snippet.replace(/<script>.*/s, "");
}

async function framedFigure(page, body) {
  await page.goto(publish(body, { script: "" }));
  const figure = page.frameLocator("iframe").locator("retrace-figure");
  await figure.evaluate((figure) => figure.ready);
  return figure;
}

/** How much of the frame is left below an element. */
function roomBelow(element) {
  return element.evaluate((element) => Math.round(innerHeight - element.getBoundingClientRect().bottom));
}

pageTest("with no script, an iframe holds its whole figure, in a column and on a phone", async (page) => {
  const links = [
    ...SMALL_FIGURES.map((figure) =>
      Object.entries(figure)
        .map((pair) => pair.join("="))
        .join("&"),
    ),
    ...["panels=board", "panels=code stack", "compare=forward"].map(
      (choice) => `puzzle=queens&n=6&${choice}`,
    ),
  ];
  const host = await page.context().newPage();
  for (const [index, link] of links.entries()) {
    const snippet = await snippetFor(page, `${link}&lang=${index % 2 ? "zh" : "en"}`, "iframe");
    const figure = await framedFigure(host, COLUMN + withoutScript(snippet));
    for (const [viewport, width] of [
      [DESKTOP, 700],
      [PHONE, 328],
    ]) {
      await host.setViewportSize(viewport);
      await eventually(() => figure.evaluate((figure) => figure.offsetWidth), width);
      await rearranged(figure);
      const room = await roomBelow(figure);
      assert.ok(room >= 0 && room < 120, `${link} leaves ${room} px at a width of ${width}`);
    }
  }
});

pageTest("in a frame that is too short, the controls stay in view", async (page) => {
  const source = `${server.url}embed.html#puzzle=queens&n=6&panels=board`;
  const figure = await framedFigure(page, `<iframe src="${source}" width="700" height="439"></iframe>`);
  assert.ok((await roomBelow(figure)) < 0);
  assert.equal(await roomBelow(figure.locator("[part=controls]")), 0);
});

pageTest("an iframe has no backdrop, and with its script takes the host's theme", async (page) => {
  const snippet = await snippetFor(page, "puzzle=queens&n=4&panels=board", "iframe");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    for (const [style, theme] of [
      [`<style>html { ${DARK} }</style>`, "dark"],
      [`<style>html { ${DARK}; color-scheme: dark }</style>`, "dark"],
      ['<meta name="color-scheme" content="dark">', "dark"],
      ["<style>html { color-scheme: light dark }</style>", colorScheme],
      ["", "light"],
    ]) {
      const figure = await framedFigure(page, style + snippet);
      await eventually(
        () => figure.locator("[part=frame]").getAttribute("class"),
        new RegExp(`^frame ${theme}\\b`),
      );
      // The figure's corner is round, so the first pixel of the frame shows what is behind it.
      const { x, y } = await page.locator("iframe").boundingBox();
      const pixelAt = (x) => page.screenshot({ clip: { x, y, width: 1, height: 1 } });
      assert.deepEqual(await pixelAt(x), await pixelAt(x - 2), `${colorScheme} browser, ${style}`);
    }
  }
});

pageTest("the tag keeps the page's language on a host that has another", async (page) => {
  await page.goto(`${server.url}index.html#puzzle=queens&n=4`);
  await page.getByRole("button", { name: "中文" }).click();
  await button(page, "嵌入").click();
  await page.goto(publish(await page.locator(".snippet textarea").inputValue(), { script: "" }));
  await ready(page);
  assert.match(await page.locator("[part=controls]").textContent(), /播放/);
});
