// Chromium with a feature taken away stands in for a browser that never had it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { OLDEST_BROWSERS } from "../../scripts/lib/oldest-browsers.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { figureTag, heard, openFigure, openHost } from "./host.mjs";
import { open, pageTest, server } from "./support.mjs";

const INPUT = 'puzzle="queens" n="6"';

const withoutCss = (word) => `{
  const { supports } = CSS;
  CSS.supports = (...asked) => !asked.join().includes("${word}") && supports(...asked);
}`;
const REMOVALS = {
  "WebAssembly SIMD": "WebAssembly.validate = () => false",
  DecompressionStream: "delete window.DecompressionStream",
  adoptedStyleSheets: "delete ShadowRoot.prototype.adoptedStyleSheets",
  "CSS container queries": withoutCss("container"),
  "CSS color-mix()": withoutCss("color-mix"),
};

function assertNamesOldest(text) {
  for (const browser of OLDEST_BROWSERS) assert.ok(text.includes(browser), `${browser} in ${text}`);
}

for (const [feature, removal] of Object.entries(REMOVALS)) {
  pageTest(`without ${feature} the fallback stays, and the figure says why`, async (page) => {
    await page.addInitScript(removal);
    const body = `${figureTag(`id="a" ${INPUT}`, "A still picture")}${figureTag(`${INPUT} lang="zh"`)}
      <a href="#a" data-retrace="step=3">Phrase</a>`;
    const figure = await openHost(page, body);
    await figure.evaluate(async (figure) => {
      await Promise.all([figure.ready, figure.seek(3)]);
      figure.step = 4;
      figure.play();
      figure.pause();
    });
    assert.ok(await page.getByText("A still picture").isVisible());
    const messages = await page.locator("[part=message]:visible").allTextContents();
    assert.ok(messages[0].includes(`lacks ${feature}.`) && messages[1].includes(`不支持 ${feature}，`));
    messages.forEach(assertNamesOldest);
    assert.deepEqual(
      (await heard(page, "retrace-error")).map(({ code, message }) => [code, message]),
      messages.map((message) => ["old-browser", message]),
    );
    await page.getByText("Phrase").click();
    await page.waitForURL(/#a$/);
  });
}

async function assertPagesExplain(page) {
  for (const file of ["index.html", "embed.html"]) {
    await page.goto(`${server.url}${file}#puzzle=queens&n=6`);
    assertNamesOldest(await page.getByText("This browser lacks").filter({ visible: true }).innerText());
    assertNamesOldest(await page.getByText("当前浏览器缺少").filter({ visible: true }).innerText());
    assert.equal(await page.locator("retrace-figure").count(), 0);
  }
}

pageTest("both pages say why, in both languages", async (page) => {
  await page.addInitScript(REMOVALS.DecompressionStream);
  await assertPagesExplain(page);
});

pageTest("they do so in a browser too old to run their scripts at all", async (page) => {
  await page.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto(server.url);
  assert.equal(await page.locator("body").innerText(), "", "a new browser shows nothing while scripts load");
  await page.route("**/*.css", async (route) => {
    const styles = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/css", body: styles.replaceAll("color-mix", "unheard-of") });
  });
  await assertPagesExplain(page);
});

pageTest("no style sheet has what the oldest browsers would drop", async (page) => {
  await open(page, "puzzle=queens&n=4");
  const rules = await page.locator("retrace-figure").evaluate(({ shadowRoot }) => {
    const within = ({ cssRules = [] }) => [...cssRules].flatMap((rule) => [rule, ...within(rule)]);
    return [...shadowRoot.adoptedStyleSheets, ...document.styleSheets]
      .flatMap(within)
      .filter((rule) => rule instanceof CSSStyleRule)
      .map((rule) => ({
        selector: rule.selectorText,
        style: rule.style.cssText,
        nested: rule.cssRules.length,
      }));
  });
  assert.ok(rules.length > 300);
  const losesOthersToHas = (selector) => selector.includes(",") && /(?<!:is\():has\(/.test(selector);
  assert.deepEqual(
    rules.filter(
      ({ selector, style, nested }) => nested || /\dlh\b/.test(style) || losesOthersToHas(selector),
    ),
    [],
  );
});

pageTest("a list is drawn without Intl.Segmenter, as in the oldest Firefox", async (page) => {
  await page.addInitScript("delete Intl.Segmenter");
  const figure = await openFigure(page, 'puzzle="permutations" text="abc" mode="solve"');
  assert.match(await figure.getByRole("option").last().innerText(), /c\s*b\s*a/);
});

test("the guide names the build's oldest browsers", () => {
  assertNamesOldest(readFileSync(join(root, "docs/embedding.md"), "utf8"));
});
