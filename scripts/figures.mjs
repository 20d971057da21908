// Regenerates the README's pictures through the real page. Run `npm run build` first.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureChromium, launchChromium } from "./lib/browser.mjs";
import { root, say } from "./lib/shell.mjs";

const images = join(root, "docs/images");
const address = pathToFileURL(join(root, "dist/index.html")).href;

mkdirSync(images, { recursive: true });
ensureChromium();
const browser = await launchChromium();

/** @param {string} fragment */
async function open(fragment) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    locale: "en",
    colorScheme: "light",
    reducedMotion: "reduce",
  });
  await page.goto(address + fragment);
  // The tree is laid out again once its panel has been measured.
  await page.evaluate(`document.querySelector("retrace-figure").ready.then(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  )`);
  return page;
}

try {
  const opening = await open("");
  await opening.screenshot({ path: join(images, "page.png") });
  say("wrote docs/images/page.png");

  const code = await open("#puzzle=code");
  const bug = await code.locator("a", { hasText: "an answer is not copied" }).getAttribute("href");
  await (await open(String(bug))).screenshot({ path: join(images, "your-code.png") });
  say("wrote docs/images/your-code.png");

  const queens = await open("#puzzle=queens&n=4&range=0..solution:1&speed=1");
  await queens.getByRole("button", { name: "Export" }).click();
  const [download] = await Promise.all([
    queens.waitForEvent("download"),
    queens.getByRole("button", { name: "Animated SVG" }).click(),
  ]);
  await download.saveAs(join(images, "queens.svg"));
  say("wrote docs/images/queens.svg");
} finally {
  await browser.close();
}
