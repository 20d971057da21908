// Share and Embed: what they hand out is opened, and must show what was on screen.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { marked } from "marked";
import { root } from "../../scripts/lib/shell.mjs";
import { assertUsableDialog, attributesOf, button, folder, MARKUP, PAGE_ON_DISK, save } from "./dialogs.mjs";
import { assertStaysAt } from "./stillness.mjs";
import { DESKTOP, eventually, open, PHONE, pageTest, ready, sentence, server } from "./support.mjs";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const figureOf = (page) => page.locator("retrace-figure").first();
const stepOf = (page) => figureOf(page).evaluate((figure) => figure.step);
const snippetOf = (page) => page.getByRole("textbox", { name: "Snippet" }).inputValue();
const tick = (page, name) => page.getByRole("checkbox", { name, exact: true });

async function copiedLink(page) {
  await eventually(() => page.locator(".toast").textContent(), /copied/);
  return page.evaluate(() => navigator.clipboard.readText());
}

async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

/** Opens an author's page, from disk. */
function host(page, body) {
  const path = join(folder, "host.html");
  writeFileSync(path, `<!doctype html><meta charset="utf-8"><title>Host</title>${body}`);
  return visit(page, pathToFileURL(path).href);
}

pageTest(
  "Share copies the exact step while the search plays, and the link opens paused",
  async (page) => {
    await open(page, "puzzle=queens&n=10&speed=100&autoplay");
    await eventually(async () => (await stepOf(page)) > 60, true);
    const step = await figureOf(page).evaluate((figure) => {
      document.querySelector(".sharing button").click();
      return figure.step;
    });
    const link = await copiedLink(page);
    assert.equal(link, `${server.url}index.html#puzzle=queens&n=10&step=${step}&speed=100`);
    assert.match(await page.locator(".toast").textContent(), /only on this computer/);
    await visit(page, link);
    await ready(page);
    await assertStaysAt(figureOf(page), step);
  },
  CLIPBOARD,
);

pageTest(
  "Share shows the link, selected, if copying is refused",
  async (page) => {
    await open(page, "puzzle=queens&n=5&step=7");
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
      document.execCommand = () => false;
    });
    await button(page, "Share").click();
    await page.getByRole("dialog").waitFor();
    const selected = await page.evaluate(() => {
      const { value, selectionStart, selectionEnd } = document.activeElement;
      return value.slice(selectionStart, selectionEnd);
    });
    assert.equal(selected, `${server.url}index.html#puzzle=queens&n=5&step=7`);
    assert.equal(await page.locator(".toast").textContent(), "");
    await assertUsableDialog(page);
  },
  { viewport: PHONE },
);

pageTest("the preview, the snippet and a page made from it agree, with no server", async (page) => {
  await page.goto(`${PAGE_ON_DISK}#puzzle=queens&n=5&step=7&theme=dark`);
  await ready(page);
  await button(page, "Embed").click();
  assert.match(
    await snippetOf(page),
    /<div><retrace-figure puzzle="queens" n="5" step="7" lang="en">[^<]+<\/retrace-figure><\/div>$/,
  );
  for (const name of ["Tree", "Variables", "Results", "Stack", "Loop"]) await tick(page, name).click();
  await page.getByLabel("From step").fill("3");
  await page.getByLabel("To step").fill("solution:1");
  await page.getByLabel("Open at").fill("");
  await page.getByLabel("Code language").first().selectOption("rust");
  const preview = page.locator("dialog retrace-figure");
  await preview.getByLabel("Speed").selectOption("10");
  await eventually(() => preview.evaluate((figure) => figure.step), 3);
  assert.equal(await preview.locator("[part=tree]").count(), 0);
  const shown = await preview.locator("[part=sentence]").textContent();
  const snippet = await snippetOf(page);
  const script = await save(page, "Download retrace-figure.js");
  assert.equal(script.name, "retrace-figure.js");

  await host(page, marked.parse(`Some *prose*.\n\n${snippet}\n\nMore prose.`));
  await ready(page);
  assert.deepEqual(await attributesOf(figureOf(page)), {
    puzzle: "queens",
    n: "5",
    range: "3..solution:1",
    panels: "board code",
    loop: "",
    speed: "10",
    code: "rust",
    lang: "en",
  });
  assert.equal(await sentence(page), shown);
  assert.match(await page.locator("[part=code]").textContent(), /fn main/);
});

pageTest("the last panel stays, and a bad range is explained in the preview", async (page) => {
  await open(page, "puzzle=queens&n=4&panels=board");
  await button(page, "Embed").click();
  await tick(page, "Picture").click();
  assert.ok(await tick(page, "Picture").isChecked());
  assert.match(await snippetOf(page), /panels="board"/);
  await page.getByLabel("From step").fill("soon");
  await eventually(() => page.locator("dialog [role=alert]").textContent(), /range must be/);
});

pageTest(
  "an iframe's listener keeps it as tall as its figure, and a local address is called so",
  async (page) => {
    await open(page, "puzzle=queens&n=5&step=7");
    await button(page, "Embed").click();
    await button(page, "Iframe").click();
    assert.match(await page.locator(".snippet [role=status]").textContent(), /only on this computer/);
    await button(page, "Copy").first().click();
    const snippet = await snippetOf(page);
    await eventually(() => page.evaluate(() => navigator.clipboard.readText()), snippet);

    await host(page, snippet);
    const figure = page.frameLocator("iframe").locator("retrace-figure");
    await eventually(() => figure.evaluate((figure) => figure.step), 7);
    const heights = new Set();
    for (const viewport of [DESKTOP, PHONE]) {
      await page.setViewportSize(viewport);
      await eventually(async () => {
        const needed = await figure.evaluate((figure) => Math.ceil(figure.getBoundingClientRect().height));
        return !heights.has(needed) && needed === (await page.locator("iframe").boundingBox()).height;
      }, true);
      heights.add((await page.locator("iframe").boundingBox()).height);
    }
  },
  CLIPBOARD,
);

pageTest(
  "markup in a permutation stays text in the link and both snippets",
  async (page) => {
    for (const text of MARKUP) {
      await open(page, `puzzle=permutations&text=${encodeURIComponent(text)}&step=solution:1`);
      const shown = await sentence(page);
      await button(page, "Share").click();
      const link = await copiedLink(page);
      assert.doesNotMatch(link, /[<>"' ]/);
      await button(page, "Embed").click();
      const tag = await snippetOf(page);
      await save(page, "Download retrace-figure.js");
      await button(page, "Iframe").click();
      const iframe = await snippetOf(page);

      await visit(page, link);
      assert.equal(await sentence(page), shown);
      await host(page, tag + iframe);
      for (const scope of [page, page.frameLocator("iframe")]) {
        assert.equal(await sentence(scope), shown);
        assert.equal(await figureOf(scope).getAttribute("text"), text);
      }
      const tags = await page.evaluate(() =>
        [...document.body.querySelectorAll("*")].map(({ localName }) => localName),
      );
      assert.deepEqual(tags, ["div", "retrace-figure", "iframe", "script"]);
    }
  },
  CLIPBOARD,
);

for (const [name, options] of [
  ["Embed", { viewport: DESKTOP }],
  ["嵌入", { viewport: PHONE, colorScheme: "dark", locale: "zh-CN" }],
]) {
  pageTest(
    `${name} works by keyboard and is accessible at ${options.viewport.width} px`,
    async (page) => {
      await open(page, "puzzle=queens&n=4&step=5");
      await button(page, name).press("Enter");
      await page.locator("dialog [part=sentence]").waitFor({ state: "attached" });
      await assertUsableDialog(page);
      for (const key of ["Tab", "Space", "ArrowRight"]) await page.keyboard.press(key);
      assert.match(
        await page.locator("dialog textarea").inputValue(),
        /panels="tree code variables results stack"/,
      );
      await page.keyboard.press("Escape");
      await eventually(() => page.locator("retrace-figure").count(), 1);
      assert.equal(await page.evaluate(() => document.activeElement.textContent.trim()), name);
      await assertStaysAt(figureOf(page), 5, { speed: 60 });
    },
    options,
  );
}

test("the embeddable script carries no dialog and no encoder", () => {
  const built = (name) => readFileSync(join(root, "dist", name), "utf8");
  for (const telltale of ["GIF89a", "Embed this figure", "image/svg+xml"]) {
    assert.ok(built("page.js").includes(telltale), telltale);
    assert.ok(!built("retrace-figure.js").includes(telltale), telltale);
  }
});
