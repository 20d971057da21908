// Builds each site of examples/ with its real generator, serves it under a sub-path, and uses its figures.
import assert from "node:assert/strict";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { init, trace } from "../../dist/retrace.js";
import { nodeModulesWith } from "../../scripts/lib/host-tools.mjs";
import { serve } from "../../scripts/lib/serve.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { stepOf } from "../browser/host.mjs";
import { assertStaysAt, assertStops } from "../browser/stillness.mjs";
import { eventually, pageTest } from "../browser/support.mjs";
import { emptyFolder, runIn } from "./workspace.mjs";

await init();

const firstSolution = (puzzle, n) => trace({ puzzle, n }).at("solution:1").step;
const byLink = (page, title) => page.getByRole("link", { name: title }).first().click();

/**
 * `script` is the folder that takes the script. `build` writes the site to `out`, to be served at `url`.
 * A site that is `singlePage` goes from page to page without loading a new document.
 */
const SITES = {
  mdbook: {
    script: ".",
    build: (folder, out) => runIn(folder, ["mdbook", "build", "--dest-dir", out]),
    // The keys that the figure must not let through are the book's own again outside it.
    async away(page) {
      await page.getByText("Place four queens").click();
      await page.keyboard.press("ArrowRight");
    },
    async darken(page) {
      await page.getByRole("button", { name: "Change theme" }).click();
      await page.getByRole("menuitem", { name: "Navy" }).click();
    },
  },
  mkdocs: {
    script: "docs",
    singlePage: true,
    build: (folder, out, url) =>
      runIn(folder, ["mkdocs", "build", "--strict", "-d", out], { SITE_URL: url.href }),
    darken: (page) => page.getByTitle("Dark theme").click(),
  },
  vitepress: {
    script: "public",
    singlePage: true,
    build(folder, out, url) {
      const vitepress = join(installIn(folder, "vitepress"), "bin/vitepress.js");
      runIn(folder, [process.execPath, vitepress, "build", "--outDir", out], { BASE: url.pathname });
    },
    darken: (page) => page.getByRole("switch").first().click(),
  },
  hugo: {
    script: "static",
    build: (folder, out, url) => runIn(folder, ["hugo", "--baseURL", url.href, "--destination", out]),
    darken: (page) => page.emulateMedia({ colorScheme: "dark" }),
  },
  "reveal.js": {
    script: ".",
    singlePage: true,
    build(folder, out) {
      installIn(folder, "reveal.js");
      symlinkSync(folder, out, "junction");
    },
    async away(page) {
      await page.getByRole("heading", { name: "Four queens" }).click();
      await page.keyboard.press("ArrowRight");
      // The deck writes its address up to a second late.
      await page.waitForURL(/#\/1$/);
    },
    async back(page) {
      await page.getByRole("button", { name: "previous slide" }).click();
      await page.waitForURL(/notes\/$/);
    },
    // Slides are hidden, not removed.
    keepsFigures: true,
    async also(page) {
      const eight = page.locator("#eight");
      // A figure on a later slide waits for its turn.
      await assertStaysAt(eight, 0);
      await page.evaluate(() => window.Reveal.slide(2));
      await eventually(async () => (await stepOf(eight)) > 0, true);
      await page.evaluate(() => window.Reveal.slide(1));
      await assertStops(eight);
    },
  },
};

function installIn(folder, name) {
  symlinkSync(nodeModulesWith(name), join(folder, "node_modules"), "junction");
  return join(folder, "node_modules", name);
}

const themeOf = (figure) =>
  figure.locator("[part=frame]").evaluate((frame) => getComputedStyle(frame).colorScheme);

/** By mouse, by keyboard and by prose, none of which the host may take for its own. */
async function driveQueens(page, figure) {
  const address = page.url();
  await figure.getByRole("button", { name: "First step" }).click();
  await figure.getByRole("button", { name: "Step forward" }).click();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await eventually(() => stepOf(figure), 3);
  // S opens the search in mdBook and MkDocs, and the speaker's view in reveal.js.
  await page.keyboard.press("s");
  await eventually(() => stepOf(figure), firstSolution("queens", 4));
  await figure.getByRole("slider").press("ArrowRight");
  await eventually(() => stepOf(figure), firstSolution("queens", 4) + 1);
  await page.getByRole("link", { name: "a dead end" }).click();
  await eventually(() => stepOf(figure), 8);
  await page.getByRole("link", { name: "goes on to a solution" }).press("Enter");
  await eventually(() => stepOf(figure), firstSolution("queens", 4));
  assert.equal(page.url(), address);
}

async function driveParentheses(page, figure) {
  await eventually(() => stepOf(figure), firstSolution("parentheses", 3));
  const address = page.url();
  await figure.getByRole("textbox").click();
  for (const key of ["Home", "ArrowRight", "Backspace", "s", "ArrowLeft", "Delete", "2"])
    await page.keyboard.press(key);
  await figure.evaluate((figure) => figure.ready);
  await figure.getByRole("button", { name: "Next solution" }).click();
  await eventually(() => stepOf(figure), firstSolution("parentheses", 2));
  assert.equal(page.url(), address);
}

for (const [name, site] of Object.entries(SITES)) {
  pageTest(`${name}: figures work, before and after going to another page and back`, async (page) => {
    const [folder, published] = [emptyFolder(), emptyFolder()];
    cpSync(join(root, "examples", name), folder, {
      recursive: true,
      filter: (path) => !/node_modules$/.test(path),
    });
    cpSync(join(root, "dist/retrace-figure.js"), join(folder, site.script, "retrace-figure.js"));
    const server = await serve(published);
    try {
      const url = new URL("notes/", server.url);
      site.build(folder, join(published, "notes"), url);
      const outside = [];
      await page.route(
        (request) => request.origin !== url.origin,
        (route) => outside.push(route.request().url()) && route.abort(),
      );
      await page.goto(url.href, { waitUntil: "networkidle" });
      await page.evaluate(() => Object.assign(window, { firstDocument: true }));

      const queens = page.locator("#queens");
      await eventually(() => stepOf(queens), 1);
      await driveQueens(page, queens);
      await (site.away?.(page) ?? byLink(page, "Parentheses"));
      await driveParentheses(page, page.locator("retrace-figure[puzzle=parentheses]"));
      assert.equal(await page.evaluate(() => "firstDocument" in window), site.singlePage ?? false);
      await (site.back?.(page) ?? page.goBack());
      await eventually(() => stepOf(queens), site.keepsFigures ? firstSolution("queens", 4) : 1);
      await driveQueens(page, queens);
      await eventually(() => page.workers().filter((worker) => worker.url().startsWith("blob:")).length, 1);

      if (site.darken) {
        assert.equal(await themeOf(queens), "light");
        await site.darken(page);
      }
      await eventually(() => themeOf(queens), "dark");
      await site.also?.(page);
      assert.deepEqual(outside, []);
    } finally {
      server.close();
    }
  });
}
