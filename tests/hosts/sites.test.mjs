// Builds each site of examples/ with its real generator, serves it under a sub-path, and uses its figures.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { init, trace } from "../../dist/retrace.js";
import { nodeModulesOf } from "../../scripts/lib/host-tools.mjs";
import { serve } from "../../scripts/lib/serve.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { codeOf, litIn } from "../browser/authors.mjs";
import { stepOf } from "../browser/host.mjs";
import { assertStaysAt, assertStops } from "../browser/stillness.mjs";
import { eventually, pageTest } from "../browser/support.mjs";
import { AWKWARD, snippetOf } from "../code/carried.mjs";
import { emptyFolder, runIn } from "./workspace.mjs";

await init();

const ENGLISH = {
  first: "First step",
  forward: "Step forward",
  nextSolution: "Next solution",
  deadEnd: "a dead end",
  goesOn: "goes on to a solution",
  parentheses: "Parentheses",
};
const CHINESE = {
  first: "回到开头",
  forward: "下一步",
  nextSolution: "下一个解",
  deadEnd: "死路",
  goesOn: "找到一个解",
  parentheses: "括号",
};

const firstSolution = (puzzle, n) => trace({ puzzle, n }).at("solution:1").step;
const npx = (...command) => ["npm", "exec", "--no", "--", ...command];
const byLink = (page, title) => page.getByRole("link", { name: title }).first().click();

/**
 * `script` is the folder that takes the script. `build` writes the site to `out`, to be served at `url`.
 * `code` has the Markdown that runs its own code block, its address, and any other folder for the files that do so.
 * A site that is `singlePage` goes from page to page without loading a new document. Its `theme` is
 * the one it opens in. `borrows` matches the style sheets that the generator takes from elsewhere.
 */
const SITES = {
  mdbook: {
    script: ".",
    code: { markdown: "src/subsets.md", address: "subsets.html", files: "src" },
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
    code: { markdown: "docs/subsets.md", address: "subsets/" },
    singlePage: true,
    build: (folder, out, url) =>
      runIn(folder, ["mkdocs", "build", "--strict", "-d", out], { SITE_URL: url.href }),
    darken: (page) => page.getByTitle("Dark theme").click(),
  },
  vitepress: {
    script: "public",
    code: { markdown: "subsets.md", address: "subsets.html" },
    singlePage: true,
    build(folder, out, url) {
      runIn(folder, npx("vitepress", "build", "--outDir", out), { BASE: url.pathname });
    },
    darken: (page) => page.getByRole("switch").first().click(),
  },
  hugo: {
    script: "static",
    code: { markdown: "content/subsets.md", address: "subsets/" },
    build: (folder, out, url) => runIn(folder, ["hugo", "--baseURL", url.href, "--destination", out]),
    darken: (page) => page.emulateMedia({ colorScheme: "dark" }),
  },
  docusaurus: {
    script: "static",
    code: { markdown: "docs/subsets.md", address: "subsets/" },
    singlePage: true,
    build: (folder, out, url) =>
      runIn(folder, npx("docusaurus", "build", "--out-dir", out), {
        BASE: url.pathname,
        // Its cache lies among the packages, and would outlive the folder that it was made for.
        DOCUSAURUS_NO_PERSISTENT_CACHE: "true",
      }),
    darken: (page) => page.getByRole("button", { name: "dark and light mode" }).click(),
  },
  hexo: {
    script: "source",
    code: { markdown: "source/_posts/subsets.md", address: "subsets/" },
    words: CHINESE,
    borrows: /(fork-awesome|typeface-source-code-pro)@.+\.css$/,
    build(folder, out, url) {
      appendFileSync(join(folder, "_config.yml"), `url: ${url}\npublic_dir: ${out}\n`);
      runIn(folder, npx("hexo", "generate", "--bail"));
    },
  },
  sphinx: {
    script: "_static",
    code: { markdown: "subsets.md", address: "subsets.html" },
    build: (folder, out) => runIn(folder, ["sphinx-build", "--fail-on-warning", ".", out]),
    secondPageIsMarkdown: false,
    // The first page is MyST, and this one reStructuredText.
    async also(page) {
      await checkOwnCode(page.locator("#own"));
      await byLink(page, "Parentheses");
      await eventually(() => stepOf(page.locator("#pairs")), firstSolution("parentheses", 3));
      await byLink(page, "then stops");
      await eventually(
        () => stepOf(page.locator("#pairs")),
        trace({ puzzle: "parentheses", n: 3 }).at("end").step,
      );
    },
  },
  "reveal.js": {
    script: ".",
    code: { address: "?#/your-code" },
    singlePage: true,
    theme: "dark",
    secondPageIsMarkdown: false,
    build: (folder, out) => symlinkSync(folder, out, "junction"),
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

/** Builds an example with its real generator, serves it under a sub-path, and opens it for `use`. */
async function visit(page, name, { script, code, build, borrows }, use) {
  const [folder, published] = [emptyFolder(), emptyFolder()];
  cpSync(join(root, "examples", name), folder, {
    recursive: true,
    filter: (path) => !/node_modules$/.test(path),
  });
  cpSync(join(root, "dist/retrace-figure.js"), join(folder, script, "retrace-figure.js"));
  for (const file of code ? ["retrace-recording.js", "retrace-python.js"] : []) {
    cpSync(join(root, "dist", file), join(folder, code.files ?? script, file));
  }
  if (code?.markdown) {
    const snippet = await snippetOf(AWKWARD, { id: "pasted" });
    appendFileSync(join(folder, code.markdown), `\n${snippet}\n`);
  }
  if (existsSync(join(folder, "package.json"))) {
    symlinkSync(nodeModulesOf(name), join(folder, "node_modules"), "junction");
  }
  const server = await serve(published);
  try {
    const url = new URL("notes/", server.url);
    build(folder, join(published, "notes"), url);
    const outside = [];
    await page.route(
      (request) => request.origin !== url.origin,
      (route) => outside.push(route.request().url()) && route.abort(),
    );
    if (borrows) await page.route(borrows, (route) => route.fulfill({ contentType: "text/css", body: "" }));
    await page.goto(url.href, { waitUntil: "networkidle" });
    await use(url);
    assert.deepEqual(outside, []);
  } finally {
    server.close();
  }
}

const blobWorkers = (page) => page.workers().filter((worker) => worker.url().startsWith("blob:")).length;
const themeOf = (figure) =>
  figure.locator("[part=frame]").evaluate((frame) => getComputedStyle(frame).colorScheme);

/** By mouse, by keyboard and by prose, none of which the host may take for its own. */
async function driveQueens(page, figure, words) {
  const address = page.url();
  await figure.getByRole("button", { name: words.first }).click();
  await figure.getByRole("button", { name: words.forward }).click();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await eventually(() => stepOf(figure), 3);
  // S opens the search in mdBook and MkDocs, and the speaker's view in reveal.js.
  await page.keyboard.press("s");
  await eventually(() => stepOf(figure), firstSolution("queens", 4));
  await figure.getByRole("slider").press("ArrowRight");
  await eventually(() => stepOf(figure), firstSolution("queens", 4) + 1);
  await page.getByRole("link", { name: words.deadEnd }).click();
  await eventually(() => stepOf(figure), 8);
  await page.getByRole("link", { name: words.goesOn }).press("Enter");
  await eventually(() => stepOf(figure), firstSolution("queens", 4));
  assert.equal(page.url(), address);
}

async function driveParentheses(page, figure, words) {
  await eventually(() => stepOf(figure), firstSolution("parentheses", 3));
  const address = page.url();
  await figure.getByRole("textbox").click();
  for (const key of ["Home", "ArrowRight", "Backspace", "s", "ArrowLeft", "Delete", "2"])
    await page.keyboard.press(key);
  await figure.evaluate((figure) => figure.ready);
  await figure.getByRole("button", { name: words.nextSolution }).click();
  await eventually(() => stepOf(figure), firstSolution("parentheses", 2));
  assert.equal(page.url(), address);
}

/** The generator has highlighted a fenced block inside the tag. */
async function checkOwnCode(figure) {
  await figure.evaluate((figure) => figure.ready);
  const lines = (await codeOf(figure)).split("\n");
  assert.deepEqual([lines.length, lines[3]], [9, "        if (banned[row][col] > 0) continue;"]);
  assert.deepEqual(await litIn(figure), [1, 5, 6]);
  assert.equal(await figure.locator(".language").textContent(), "Java");
}

/** The example's wrapped block is run, and a pasted snippet still has the code that its recording was made from. */
async function checkYourCode(page, { markdown }) {
  const reportOf = (id) =>
    page.locator(`retrace-figure#${id}`).evaluate((figure) => figure.ready.then(() => figure.report));
  const { result, error, findings } = await reportOf("run");
  assert.deepEqual([result, error, findings], [[[], [1], [1, 2], [1, 2, 2], [2], [2, 2]], undefined, []]);
  await page.locator("#run [part=sentence]").waitFor();
  if (!markdown) return;
  // JavaScript's runtime is not on the site, so this can come only from the recording.
  assert.deepEqual((await reportOf("pasted")).result, AWKWARD.result);
  assert.equal(await page.locator("#pasted .problem").count(), 0);
}

for (const [name, site] of Object.entries(SITES)) {
  const { words = ENGLISH, theme = "light" } = site;
  pageTest(`${name}: figures work, before and after going to another page and back`, (page) =>
    visit(page, name, site, async (url) => {
      await page.evaluate(() => Object.assign(window, { firstDocument: true }));
      const queens = page.locator("#queens");
      await eventually(() => stepOf(queens), 1);
      await driveQueens(page, queens, words);
      await (site.away?.(page) ?? byLink(page, words.parentheses));
      await driveParentheses(page, page.locator("retrace-figure[puzzle=parentheses]"), words);
      if (site.secondPageIsMarkdown ?? true) await checkOwnCode(page.locator("#own"));
      assert.equal(await page.evaluate(() => "firstDocument" in window), site.singlePage ?? false);
      await (site.back?.(page) ?? page.goBack());
      await eventually(() => stepOf(queens), site.keepsFigures ? firstSolution("queens", 4) : 1);
      await driveQueens(page, queens, words);
      await eventually(() => blobWorkers(page), 1);

      await eventually(() => themeOf(queens), theme);
      if (site.darken) {
        await site.darken(page);
        await eventually(() => themeOf(queens), "dark");
      }
      await site.also?.(page);

      await page.goto(new URL(site.code.address, url).href, { waitUntil: "networkidle" });
      await checkYourCode(page, site.code);
    }),
  );
}

const REACT = {
  script: ".",
  build: (folder, out, url) => runIn(folder, npx("vite", "build", "--base", url.pathname, "--outDir", out)),
};

pageTest(
  "react: props are set, changed and cleared, events arrive, and unmounting frees the worker",
  (page) =>
    visit(page, "react", REACT, async () => {
      const figure = page.locator("retrace-figure");
      const choose = (name) => page.getByRole("button", { name, exact: true }).click();
      async function assertAt(step, attribute) {
        await page.getByText(`You are at step ${step}.`).waitFor();
        await eventually(() => stepOf(figure), step);
        assert.equal(await figure.getAttribute("step"), attribute);
        assert.equal((await figure.locator("[role=alert]").textContent()).trim(), "");
      }

      await assertAt(8, "8");
      // The event makes React render again, which must not take the reader back to the prop's step.
      await choose("Step forward");
      await assertAt(9, "8");
      await choose("From the start");
      await assertAt(0, null);
      await choose("Six queens, solved");
      await assertAt(firstSolution("queens", 6), "solution:1");
      await eventually(() => blobWorkers(page), 1);
      await choose("No figure");
      await eventually(() => blobWorkers(page), 0);
      await choose("A dead end");
      await assertAt(8, "8");
    }),
);
