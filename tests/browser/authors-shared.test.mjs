// What an author adds reaches every snippet, link and export.
import assert from "node:assert/strict";
import { marked } from "marked";
import { init, trace } from "../../dist/retrace.js";
import { codeOf, JAVA, LINES, litIn } from "./authors.mjs";
import { assertUsableDialog, attributesOf, button, MARKUP, save } from "./dialogs.mjs";
import { publish } from "./host.mjs";
import { eventually, open, pageTest, ready, seek, sentence } from "./support.mjs";

await init();
const WORDS = `${MARKUP.join(" ")} *a* ; 3: b`;
const snippetOf = (page) => page.getByRole("textbox", { name: "Snippet" }).inputValue();
const linkOf = (settings) =>
  Object.entries(settings)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&");
const OWN = { caption: "Four <queens>", sentences: "8: Stuck & back.", listing: LINES, source: JAVA };

pageTest("the Embed dialog writes the author's choices into a tag and an iframe", async (page) => {
  await open(page, "puzzle=queens&n=4&step=1");
  await button(page, "Embed").click();
  const [choices, preview] = [page.locator(".choices"), page.locator("dialog retrace-figure")];
  await preview.evaluate((figure) => figure.ready);
  const tick = (name) => choices.getByRole("checkbox", { name, exact: true });
  assert.ok(!(await choices.getByLabel("Caption").isVisible()));
  assert.equal(await tick("Table").count(), 0);
  await tick("Results").click();
  assert.match(await snippetOf(page), /panels="board tree code variables stack"/);
  await tick("Results").click();
  assert.doesNotMatch(await snippetOf(page), /panels/);

  for (const summary of await choices.locator("summary").all()) await summary.click();
  await choices.getByLabel("Caption").fill(WORDS);
  await choices.getByLabel("Your sentence for step 1").fill(WORDS);
  await preview.evaluate((figure) => figure.ready);
  await preview.getByRole("button", { name: "Step forward" }).click();
  await choices.getByLabel("Your sentence for step 2").pressSequentially("No  way");
  await eventually(() => preview.locator("[part=sentence]").textContent(), "No way");
  const source = `${JAVA}\n\n// {{ ${WORDS} }}`;
  await choices.getByLabel("Listing, in any language").fill(source);
  await choices.getByLabel("Lines to light").fill(LINES);
  await choices.getByLabel("Its language").fill("java");
  await choices.getByLabel("Controls", { exact: true }).selectOption("simple");
  await choices.locator("select:has([value=index])").selectOption("index");
  for (const name of ["Solutions", "Calls"]) await tick(name).click();
  await preview.evaluate((figure) => figure.ready);
  await assertUsableDialog(page);
  const tag = await snippetOf(page);
  await button(page, "Iframe").click();
  const iframe = await snippetOf(page);

  await page.goto(publish(marked.parse(`${tag}\n\n${iframe}`), { script: "" }));
  for (const scope of [page, page.frameLocator("iframe")]) {
    const figure = scope.locator("retrace-figure");
    await figure.evaluate((figure) => figure.ready);
    const { sentences: _sentences, ...attributes } = await attributesOf(figure);
    assert.deepEqual(attributes, {
      ...{ puzzle: "queens", n: "4", step: "1", lang: "en", coordinates: "index" },
      ...{
        controls: "simple",
        stops: "enter solution",
        caption: WORDS,
        listing: LINES,
        language: "java",
        source,
      },
    });
    assert.equal((await sentence(scope)).replace("\u2060", ""), WORDS);
    assert.deepEqual([await codeOf(figure), await litIn(figure)], [source, [1, 8, 9]]);
    await seek(scope, 2);
    assert.equal(await sentence(scope), "No way");
  }
});

pageTest(
  "a link, a picture and the HTML file carry the author's additions",
  async (page) => {
    const settings = {
      puzzle: "queens",
      n: "4",
      step: "8",
      coordinates: "index",
      controls: "simple",
      ...OWN,
    };
    await open(page, linkOf(settings));
    await button(page, "Share").click();
    await eventually(() => page.locator(".toast").textContent(), /copied/);
    const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    assert.deepEqual(
      Object.fromEntries(new URLSearchParams(link.hash.slice(1).replaceAll("+", "%2B"))),
      settings,
    );

    await button(page, "Export").click();
    await page.locator(".proof img").waitFor();
    const [svg, file] = [await save(page, "SVG"), await save(page, "HTML file")];
    await page.goto(svg.url);
    const texts = await page.locator("text").allTextContents();
    for (const text of [OWN.caption, "Stuck & back.", "(0,0)"]) assert.ok(texts.includes(text), text);
    await page.goto(file.url);
    await ready(page);
    const figure = page.locator("retrace-figure");
    assert.deepEqual(await attributesOf(figure), { ...settings, editable: "" });
    assert.deepEqual([await codeOf(figure), await sentence(page)], [JAVA, "Stuck & back."]);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("an exported comparison draws both trees at one scale", async (page) => {
  await open(page, "puzzle=queens&n=4&compare=forward&step=end");
  await button(page, "Export").click();
  await page.locator(".proof img").waitFor();
  await page.goto((await save(page, "SVG")).url);
  const widths = await page
    .locator("text", { hasText: /^b4$/ })
    .evaluateAll((labels) => labels.map((label) => Math.round(label.getBoundingClientRect().width)));
  assert.deepEqual(widths, [widths[0], widths[0]]);
});

pageTest("an animation steps by the figure's stops, and ends on what was found", async (page) => {
  const queens = trace({ puzzle: "queens", n: 6 });
  const stops = [0, 1, 2, 3, 4].map((ordinal) => (ordinal ? queens.at(`solution:${ordinal}`).step : 0));
  await open(page, "puzzle=queens&n=6&stops=solution&panels=board&step=end");
  const found = await page.locator("[part=board] svg").first().getAttribute("aria-label");
  await button(page, "Export").click();
  await eventually(() => page.locator(".plan").textContent(), /: 6 frames/);
  const film = String((await save(page, "Animated SVG")).bytes);
  const steps = [...film.matchAll(/>Step ([\d,]+)</g)].map(([, step]) => Number(step.replace(",", "")));
  assert.deepEqual(
    steps.sort((a, b) => a - b),
    [...stops, queens.at("end").step],
  );
  assert.ok(film.includes(found), found);
  await page.getByLabel("To step").fill(String(stops[2] + 1));
  await eventually(() => page.locator(".plan").textContent(), /: 4 frames/);

  await open(page, "puzzle=queens&n=8&stops=enter");
  await button(page, "Export").click();
  await eventually(() => page.locator(".plan").textContent(), /at most 300 frames/);
  await page.getByLabel("Skip steps evenly").check();
  await eventually(() => page.locator(".plan").textContent(), /: 300 frames/);
});
