// "Your code" through the page: from Run to the figure, and the memory that a long run keeps.
import { exposeMemory } from "./page.mjs";
import { ORDERS, queens } from "./programs.mjs";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./programs.mjs").Problem} Problem */

/**
 * @param {Browser} browser
 * @param {string} site the address of a build's folder
 * @returns {AsyncGenerator<import("./measure.mjs").Work>}
 */
export async function* yourCodeWorks(browser, site) {
  const page = await openWarm(browser, site, "python", queens(8));
  yield {
    work: "the page, Python warm: from Run to 8-Queens on screen",
    ours: {
      runs: 9,
      once: () => run(page, "solve(1)", 1).then(() => run(page, queens(8).input, queens(8).answers)),
    },
    atMost: 1000,
  };
  await page.close();
  for (const [name, language] of /** @type {const} */ ([
    ["Python", "python"],
    ["JavaScript", "javascript"],
  ])) {
    yield {
      work: `the page: memory for over a million steps of ${name}`,
      ours: { runs: 1, once: () => memory(browser, site, language) },
      unit: "MiB",
      atMost: 128,
    };
  }
}

/**
 * The page, with the program run once on the smallest input.
 * @param {Browser} browser
 * @param {string} site
 * @param {keyof Problem["source"]} language
 * @param {Problem} problem
 */
async function openWarm(browser, site, language, { source }) {
  const page = await browser.newPage({ locale: "en", viewport: { width: 1366, height: 768 } });
  await exposeMemory(page);
  await page.goto(
    `${site}#puzzle=code&language=${language}&input=solve(1)&source=${encodeURIComponent(source[language])}`,
  );
  await page.locator("retrace-figure").evaluate((figure) => Reflect.get(figure, "ready"));
  return page;
}

/**
 * The time from the click to the end of the frame that shows the run.
 * @param {Page} page
 * @param {string} input
 * @param {number} answers
 */
async function run(page, input, answers) {
  await page.getByRole("textbox", { name: "Input" }).fill(input);
  const [elapsed, found] = await page
    .locator("retrace-figure")
    .evaluate(async (/** @type {any} */ figure) => {
      const start = performance.now();
      figure.shadowRoot.querySelector(".code-run").click();
      await figure.ready;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const isShown = figure.shadowRoot.querySelector(".watched:not(.covered) [role=treeitem]");
      return [performance.now() - start, isShown && figure.report.complete && figure.report.result.length];
    });
  if (found !== answers) throw new Error(`Wrong answer from ${input}: ${found}`);
  return Number(elapsed);
}

/**
 * All of the engine's wasm memory, which never shrinks, and what the page's own heap and buffers have gained.
 * @param {Browser} browser
 * @param {string} site
 * @param {keyof Problem["source"]} language
 */
async function memory(browser, site, language) {
  const page = await openWarm(browser, site, language, ORDERS);
  const session = await page.context().newCDPSession(page);
  const held = async () => {
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize;
  };
  const before = await held();
  await run(page, ORDERS.input, ORDERS.answers);
  const last = await page.locator("retrace-figure").evaluate(async (/** @type {any} */ figure) => {
    await figure.seek("end");
    return figure.step;
  });
  if (last < 1e6) throw new Error(`The run has only ${last} steps.`);
  const engines = page.workers().filter((worker) => worker.url().startsWith(`blob:${new URL(site).origin}`));
  const sizes = await Promise.all(engines.map((worker) => worker.evaluate("wasmMemory.buffer.byteLength")));
  const total = sizes.map(Number).reduce((sum, size) => sum + size) + (await held()) - before;
  await page.close();
  return total / 2 ** 20;
}
