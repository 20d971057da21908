// examples/tutorial, opened from disk as its reader would.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/shell.mjs";
import { assertAccessible, PHONE, pageTest } from "./support.mjs";

const TUTORIAL = pathToFileURL(join(root, "examples/tutorial/index.html")).href;
/** axe tries to fetch the style sheet, which a page on disk may not do. */
const allowErrors = /XMLHttpRequest at .+style\.css|ERR_FAILED/;

pageTest(
  "every phrase of the tutorial moves its figure, with nothing to complain of",
  async (page) => {
    await page.goto(TUTORIAL);
    for (const phrase of await page.locator("[data-retrace]").all()) {
      const figure = page.locator(await phrase.getAttribute("href"));
      const settings = new URLSearchParams(await phrase.getAttribute("data-retrace"));
      await phrase.click();
      await figure.evaluate((figure) => figure.ready);
      // A range is dropped once it has played.
      settings.delete("range");
      for (const [name, value] of settings) assert.equal(await figure.getAttribute(name), value);
      assert.equal(await figure.getByRole("alert").first().textContent(), "");
      assert.equal(await figure.getByText("has no step").count(), 0);
    }
    await assertAccessible(page);
  },
  { allowErrors },
);

pageTest(
  "the tutorial fits a phone, and is accessible in the dark",
  async (page) => {
    await page.goto(TUTORIAL);
    await page.$$eval("retrace-figure", (figures) => Promise.all(figures.map(({ ready }) => ready)));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    await assertAccessible(page);
  },
  { viewport: PHONE, colorScheme: "dark", allowErrors },
);
