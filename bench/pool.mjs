// The page's pool of workers, through the page itself.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/lib/shell.mjs";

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
 * @param {Browser} browser
 * @returns {Promise<import("./measure.mjs").Row[]>}
 */
export async function measurePool(browser) {
  return [
    {
      work: "the page's count, n = 18, two workers",
      ours: await timeCount(browser, 2),
      baselineName: "one worker",
      baseline: await timeCount(browser, 1),
      atLeast: 1.7,
    },
    {
      work: "the page's count, n = 22: a worker's wasm memory",
      ours: await memory(browser),
      unit: "MiB",
      atMost: 64,
    },
  ];
}

/**
 * @param {Browser} browser
 * @param {number} cores
 */
async function timeCount(browser, cores) {
  const page = await openSolve(browser, "n=18", cores);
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
 */
async function memory(browser) {
  const page = await openSolve(browser, "n=22&given=a2", 2);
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
 * @param {string} input
 * @param {number} cores
 */
async function openSolve(browser, input, cores) {
  const page = await browser.newPage({ locale: "en" });
  await page.addInitScript(`{
    Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} });
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL(new Blob([${JSON.stringify(EXPOSE_MEMORY)}, blob], blob));
  }`);
  await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}#puzzle=queens&mode=solve&${input}`);
  await page.locator(".queens-count button").waitFor();
  return page;
}
