// Workers that are slow, dead or scarce. The page's clock is in the test's hands.
import assert from "node:assert/strict";
import { countWorkers, figureTag, heard, openFigure, openHost, set, stepOf } from "./host.mjs";
import { eventually, pageTest } from "./support.mjs";

const SOLVE = 'puzzle="queens" mode="solve"';
const ALL_IN_VIEW = "<style>body > div { position: fixed; inset: 0 }</style>";
const answerOf = (figure) => () => figure.locator(".answer").first().textContent({ timeout: 1000 });
const errors = async (page) => (await heard(page, "retrace-error")).map(({ code }) => code);

/** A request that names coins is held back, as if its worker were busy with it, until `release()`. */
async function slowDownCoins(page) {
  await page.addInitScript(() => {
    window.held = [];
    window.Worker = class extends Worker {
      postMessage(request) {
        if (window.held && request.name === "coinsList") window.held.push(() => super.postMessage(request));
        else super.postMessage(request);
      }
    };
  });
  return {
    held: () => page.evaluate(() => window.held.length),
    release: () =>
      page.evaluate(() => {
        for (const send of window.held) send();
        window.held = undefined;
      }),
  };
}

/** Ends every worker from inside, of which the page is told nothing. */
async function killWorkers(page) {
  for (const worker of page.workers()) await worker.evaluate(() => self.close()).catch(() => {});
  await eventually(() => page.workers().length, 0);
}

async function stopClock(page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3_600_000));
}

pageTest("slow figures, more than there are workers, hold up no quick one, and all finish", async (page) => {
  const workers = await countWorkers(page);
  const coins = await slowDownCoins(page);
  const slow = figureTag('puzzle="coins" mode="solve" amount="100" coins="1 5 10 25 50"').repeat(7);
  const quick = await openHost(page, figureTag(`${SOLVE} n="6"`) + slow, { head: ALL_IN_VIEW });
  await eventually(async () => (await coins.held()) >= 7, true);
  // OEIS A000170.
  await set(quick, { n: "8" });
  assert.equal(await answerOf(quick)(), "92 solutions");
  await set(quick, { mode: "play" });
  assert.match(await answerOf(quick)(), /92 ways to finish/);
  assert.ok((await workers("alive")) <= 4);

  await coins.release();
  // Pólya's change for a dollar.
  await eventually(() => page.locator("[puzzle=coins] .answer").allTextContents(), Array(7).fill("292 ways"));
  assert.equal(await workers("alive"), 2);
  assert.deepEqual(await errors(page), []);
});

pageTest(
  "when the timelines' worker dies in silence, the figures carry on from their steps",
  async (page) => {
    await page.clock.install();
    const tag = figureTag('puzzle="queens" n="6" step="3"');
    await openHost(page, tag + tag);
    const [asked, idle] = await page.locator("retrace-figure").all();
    for (const figure of [asked, idle]) await figure.evaluate((figure) => figure.seek(40));
    await killWorkers(page);
    await asked.getByRole("button", { name: "Step forward" }).click();
    await page.clock.runFor(11_000);
    await eventually(() => page.evaluate(() => window.heard.at(-1).code), "engine-stopped");
    await asked.getByRole("button", { name: "Try again" }).click();
    await eventually(() => page.getByRole("alert").allInnerTexts(), ["", ""]);
    for (const figure of [asked, idle]) {
      await figure.getByRole("button", { name: "Step forward" }).click();
      await eventually(() => stepOf(figure), 41);
    }
    assert.deepEqual(await errors(page), ["engine-stopped"]);
  },
  { allowErrors: /silent/ },
);

pageTest("a tab that sleeps while a worker owes it a reply raises no alarm", async (page) => {
  await page.clock.install();
  const figure = await openFigure(page, 'puzzle="queens" n="6"');
  await stopClock(page);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const [answer, requests] = [self.onmessage, []];
    self.onmessage = (request) => requests.push(request);
    self.wake = () => {
      self.onmessage = answer;
      requests.forEach(answer);
    };
  });
  await figure.evaluate((figure) => void figure.seek(9));
  await page.clock.fastForward("08:00:00");
  await worker.evaluate(() => self.wake());
  await eventually(() => stepOf(figure), 9);
  assert.deepEqual([await errors(page), page.workers()], [[], [worker]]);
});

pageTest("a call whose worker died in silence is answered by another", async (page) => {
  await page.clock.install();
  const figure = await openFigure(page, `${SOLVE} n="6"`);
  await killWorkers(page);
  await figure.evaluate((figure) => figure.setAttribute("n", "8"));
  await figure.getByText("Working").waitFor();
  await page.clock.runFor(15_000);
  await eventually(answerOf(figure), "92 solutions");
  assert.deepEqual(await errors(page), []);
});

pageTest(
  "a long call is waited for, but one that no worker ever answers ends in a message",
  async (page) => {
    await page.clock.install();
    const coins = await slowDownCoins(page);
    const figure = await openHost(
      page,
      figureTag('puzzle="coins" mode="solve" amount="100" coins="1 5 10 25 50"'),
    );
    await eventually(coins.held, 1);
    await stopClock(page);
    await page.clock.runFor(15_000);
    await eventually(coins.held, 2);
    await page.clock.runFor(100_000);
    assert.deepEqual([await errors(page), await coins.held()], [[], 2]);
    await page.clock.runFor(100_000);
    await coins.release();
    await figure.getByRole("button", { name: "Try again" }).click();
    await eventually(answerOf(figure), "292 ways");
  },
  { allowErrors: /silent/ },
);
