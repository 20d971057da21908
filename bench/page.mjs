// What is measured through the page itself: its first figure, its smoothness, and its pool of workers.
import { smoothnessWorks } from "./smoothness.mjs";

/** @typedef {import("playwright-core").Browser} Browser */

/** Runs first in each worker, so that its wasm memory can be read from outside. */
const EXPOSE_MEMORY = `{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    self.wasmMemory = instance.exports.memory;
    return instance;
  };
}`;

/**
 * Gives each of the engine's workers a global, `wasmMemory`.
 * @param {import("playwright-core").Page} page
 */
export async function exposeMemory(page) {
  await page.addInitScript(`if (parent === window) {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL(new Blob([${JSON.stringify(EXPOSE_MEMORY)}, blob], blob));
  }`);
}

/**
 * @param {Browser} browser
 * @param {string} site the address of a build's folder
 * @returns {AsyncGenerator<import("./measure.mjs").Work>}
 */
export async function* pageWorks(browser, site) {
  yield {
    work: "the page: from navigation to the first figure",
    ours: { runs: 21, once: () => timeFirstFigure(browser, site) },
  };
  yield* smoothnessWorks(browser, site);
  yield {
    work: "the page's count, n = 18, two workers",
    ours: { runs: 3, once: () => timeCount(browser, site, 2) },
    baselineName: "one worker",
    baseline: { runs: 3, once: () => timeCount(browser, site, 1) },
    atLeast: 1.7,
  };
  yield {
    work: "the page's count, n = 22: a worker's wasm memory",
    ours: { runs: 1, once: () => memory(browser, site) },
    unit: "MiB",
    atMost: 64,
  };
}

/**
 * With empty caches, from a server on this computer.
 * @param {Browser} browser
 * @param {string} site
 */
async function timeFirstFigure(browser, site) {
  const page = await browser.newPage();
  await page.addInitScript(`window.drawn = new Promise((resolve) => {
    addEventListener("retrace-step", () => requestAnimationFrame(() => resolve(performance.now())));
  })`);
  await page.goto(site);
  const elapsed = await page.evaluate("drawn");
  await page.close();
  return Number(elapsed);
}

/**
 * @param {Browser} browser
 * @param {string} site
 * @param {number} cores
 */
async function timeCount(browser, site, cores) {
  const page = await openSolve(browser, site, "n=18", cores);
  // Timed in the page: polling from outside would take a share of the cores.
  const [elapsed, answer] = await page.locator(".answer").evaluate(async (answer) => {
    const start = performance.now();
    answer.parentElement?.querySelector("button")?.click();
    while (!answer.textContent?.includes("solution")) await new Promise((resolve) => setTimeout(resolve, 20));
    return [performance.now() - start, answer.textContent];
  });
  await page.close();
  // OEIS A000170.
  if (answer !== "666,090,624 solutions") throw new Error(`Wrong answer from the pool: ${answer}`);
  return Number(elapsed);
}

/**
 * A given queen leaves no symmetry, which makes for the most seeds.
 * @param {Browser} browser
 * @param {string} site
 */
async function memory(browser, site) {
  const page = await openSolve(browser, site, "n=22&given=a2", 2);
  await page.locator(".queens-count button").click();
  await page.locator(".queens-count", { hasText: "left" }).waitFor();
  const sizes = await Promise.all(
    page.workers().map((worker) => worker.evaluate("wasmMemory.buffer.byteLength")),
  );
  await page.close();
  return Math.max(...sizes.map(Number)) / 2 ** 20;
}

/**
 * @param {Browser} browser
 * @param {string} site
 * @param {string} input
 * @param {number} cores
 */
async function openSolve(browser, site, input, cores) {
  const page = await browser.newPage({ locale: "en" });
  await page.addInitScript(`Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`);
  await exposeMemory(page);
  await page.goto(`${site}#puzzle=queens&mode=solve&${input}`);
  await page.locator(".queens-count button").waitFor();
  return page;
}
