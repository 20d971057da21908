// Long counts on machines with very many cores, and several on one page.
import assert from "node:assert/strict";
import { countWorkers, figureTag, openHost } from "../../browser/host.mjs";
import { eventually, pageTest } from "../../browser/support.mjs";

const counting = (n) => figureTag(`puzzle="queens" mode="solve" n="${n}"`);
const ALL_IN_VIEW = "<style>body > div { position: fixed; inset: 0 }</style>";
// OEIS A000170.
const SEVENTEEN = "95,815,104 solutions";

/** The browser claims `cores`, but the workers after the first `working` fail to start. */
function machine(page, cores, working = 100) {
  return page.addInitScript(
    ([cores, working]) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
      window.asked = 0;
      window.Worker = class extends Worker {
        constructor(url) {
          if (++window.asked > working) throw new RangeError("no more workers");
          super(url);
        }
      };
    },
    [cores, working],
  );
}

pageTest("with 256 cores a count asks for 32 workers, and makes do with those that start", async (page) => {
  await machine(page, 256, 4);
  await openHost(page, counting(17));
  await eventually(() => page.locator(".answer").textContent(), SEVENTEEN);
  assert.match(await page.locator(".queens-count p").textContent(), /on 3 cores/);
  // One worker is the solver's.
  assert.equal(await page.evaluate(() => window.asked), 1 + 32);
});

pageTest("the counts of a page share their workers, and a long one holds up no other", async (page) => {
  const workers = await countWorkers(page);
  await machine(page, 2);
  const long = await openHost(page, counting(22), { head: ALL_IN_VIEW });
  await long.getByRole("button", { name: "Count the solutions" }).click();
  const answers = () => page.locator(".answer").allTextContents();
  await eventually(answers, /^[1-9][\d,]+ so far/);
  await page.evaluate((tag) => document.body.insertAdjacentHTML("beforeend", tag), counting(17));
  await eventually(answers, new RegExp(`so far,${SEVENTEEN}`));
  assert.equal(await page.evaluate(() => window.asked), 1 + 2);
  const [soFar] = await answers();
  await eventually(async () => (await answers())[0] !== soFar, true);
  await long.evaluate((figure) => figure.remove());
  await eventually(() => workers("alive"), 1);
});
