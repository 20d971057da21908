// How smoothly the page shows 13-Queens: playing at top speed, and under a dragged scrubber.

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {"playing" | "scrubbing"} Use */

const FRAMES = 180;
const WARM_UP_FRAMES = 60;

/**
 * @param {Browser} browser
 * @param {string} site the address of a build's folder
 * @returns {Generator<import("./measure.mjs").Work>}
 */
export function* smoothnessWorks(browser, site) {
  for (const use of /** @type {Use[]} */ (["playing", "scrubbing"])) {
    yield {
      work: `the page, ${use} 13-Queens: main thread for a step`,
      ours: { runs: 5, once: async () => (await watch(browser, site, use)).milliseconds },
      atMost: 8,
    };
    yield {
      work: `the page, ${use} 13-Queens: frames without a new step`,
      ours: { runs: 5, once: async () => (await watch(browser, site, use)).missedPercent },
      unit: "%",
      atMost: 20,
    };
  }
}

/**
 * @param {Browser} browser
 * @param {string} site
 * @param {Use} use
 */
async function watch(browser, site, use) {
  const page = await browser.newPage({ locale: "en", viewport: { width: 1366, height: 768 } });
  await page.goto(`${site}#puzzle=queens&n=13&step=end`);
  const figure = page.locator("retrace-figure");
  await figure.evaluate((figure) => Reflect.get(figure, "ready"));
  const speed = page.getByRole("combobox", { name: "Speed" });
  await speed.selectOption({ index: (await speed.locator("option").count()) - 1 });

  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  };
  await figure.evaluate(drive, { use, frames: WARM_UP_FRAMES });
  const before = await busySeconds();
  const { steps, frames } = await figure.evaluate(drive, { use, frames: FRAMES });
  const busy = (await busySeconds()) - before;
  await page.close();
  return { milliseconds: (1000 * busy) / steps, missedPercent: 100 * Math.max(0, 1 - steps / frames) };
}

/**
 * Runs in the page. Frames are counted by the clock, so that those which the browser drops count too.
 * @param {any} figure
 * @param {{ use: Use, frames: number }} task
 */
async function drive(figure, { use, frames }) {
  const scrubber = figure.shadowRoot.querySelector("input[type=range]");
  await figure.seek(0);
  if (use === "playing") figure.play();
  const start = await new Promise(requestAnimationFrame);
  let [elapsed, steps, shown] = [0, 0, figure.step];
  while (elapsed < frames && shown < Number(scrubber.max)) {
    if (use === "scrubbing") {
      scrubber.value = Math.round((scrubber.max * (elapsed + 1)) / (frames + 2));
      scrubber.dispatchEvent(new Event("input", { bubbles: true }));
    }
    elapsed = Math.round((((await new Promise(requestAnimationFrame)) - start) * 60) / 1000);
    if (figure.step !== shown) steps++;
    shown = figure.step;
  }
  figure.pause();
  return { steps, frames: elapsed };
}
