// What people keep: links, snippets on their own pages, and settings in their browsers.
import assert from "node:assert/strict";
import { eventually, pageTest, server } from "../browser/support.mjs";
import { assertKept } from "./promises.mjs";
import { listen, openBeside, shownBy } from "./shown.mjs";

/** The page's address when the snippets were copied. */
const COPIED_AT = "http://127.0.0.1:8080/";

const figureIn = (scope) => scope.locator("retrace-figure").first();

async function follow(page, link, promised) {
  await page.goto("about:blank");
  await page.goto(server.url + link);
  return shownBy(figureIn(page), promised);
}

for (const mode of ["watch", "solve", "play"]) {
  pageTest(`links to ${mode} show what they did`, async (page) => {
    await listen(page);
    await assertKept(`links-${mode}`, (link, promised) => follow(page, link, promised));
  });
}

pageTest("snippets show what they did, and an iframe takes its figure's height", async (page) => {
  await listen(page);
  await assertKept("snippets", async (_, promised) => {
    const { snippet } = promised;
    await openBeside(page, server.url, snippet.replace(COPIED_AT, server.url));
    if (!snippet.startsWith("<iframe")) return { snippet, ...(await shownBy(figureIn(page), promised)) };

    const figure = figureIn(page.frameLocator("iframe"));
    const shown = await shownBy(figure, promised);
    // Narrower than it was copied, so the height in the snippet is wrong.
    await page.setViewportSize({ width: 400, height: 768 });
    const height = () => figure.evaluate((figure) => Math.ceil(figure.getBoundingClientRect().height));
    await eventually(async () => (await height()) - (await page.locator("iframe").getAttribute("height")), 0);
    return { snippet, ...shown };
  });
});

pageTest("saved settings apply, unless the link has its own", async (page) => {
  await listen(page);
  await assertKept("settings", async (_, promised) => {
    const { saved, link, prefers } = promised;
    await page.emulateMedia({ colorScheme: prefers });
    await openBeside(page, server.url, "");
    await page.evaluate((saved) => {
      localStorage.clear();
      Object.assign(localStorage, saved);
    }, saved);
    return { saved, link, prefers, ...(await follow(page, link, promised)) };
  });
});

pageTest("choices are saved under the same keys", async (page) => {
  await follow(page, "index.html#puzzle=queens&n=4");
  await page.locator("[part~=code]").getByRole("combobox").selectOption("rust");
  await page.getByRole("button", { name: /dark/i }).click();
  await page.getByRole("button", { name: "中文" }).click();
  const saved = await page.evaluate(() =>
    ["lang", "theme", "code"].map((name) => localStorage.getItem(`retrace.${name}`)),
  );
  assert.deepEqual(saved, ["zh", "dark", "rust"]);
});
