import assert from "node:assert/strict";
import {
  assertAccessible,
  eventually,
  open,
  pageTest,
  ready,
  seek,
  sentence,
} from "../../browser/support.mjs";

const answer = (page) => async () => (await page.locator(".answer").textContent()).trim();
const button = (page, name) => page.locator("[part=stage]").getByRole("button", { name, exact: true });
const cell = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name}(,|$)`) });
const board = (page) => page.locator("[part=board] svg").getAttribute("aria-label");
const marks = async (page, kind) =>
  (await page.locator(`.queens-${kind}`).first().getAttribute("d")).split("M").length - 1;

pageTest("Watch shows what a queen bans, whom it attacks and what lifting it frees", async (page) => {
  await open(page, "puzzle=queens&n=4&step=4");
  assert.match(await sentence(page), /c3 is safe.*bans 3 more squares/);
  assert.deepEqual([await marks(page, "fresh-mark"), await marks(page, "dot")], [3, 4]);
  await seek(page, 6);
  assert.match(await sentence(page), /b2 is attacked along a diagonal by the queen on c3/);
  assert.equal(await page.locator(".queens-attack").getAttribute("d"), "M250 150 150 250");
  await seek(page, 9);
  assert.equal(await marks(page, "freed-mark"), 3);
  assert.match(await board(page), /queens on a4$/);
  await open(page, "puzzle=queens&n=4&strategy=brute&step=prune:1");
  assert.match(await sentence(page), /a3 is attacked by the queens on a4, a2 and a1/);
  await open(page, "puzzle=queens&n=4&strategy=forward&step=prune:1&lang=zh");
  assert.match(await sentence(page), /第 2 行的每一格都受到攻击/);
});

pageTest(
  "the gallery pages, groups and copies, and its address restores it",
  async (page) => {
    await open(page, "puzzle=queens&mode=solve&n=8");
    assert.equal(await answer(page)(), "92 solutions");
    await button(page, "Copy as text").click();
    const rows = "Q....... ....Q... .......Q .....Q.. ..Q..... ......Q. .Q...... ...Q....";
    await eventually(() => page.evaluate(() => navigator.clipboard.readText()), rows.replaceAll(" ", "\n"));
    await cell(page, "Solution 1").press("ArrowDown");
    await eventually(() => page.url(), /from=6/);
    await button(page, "Last page").click();
    await eventually(() => page.url(), /from=90/);
    await cell(page, "Solution 92").click();
    await eventually(() => board(page), /h8, d7, a6, c5, f4, b3, g2, e1/);
    await button(page, "By symmetry").click();
    await page.getByRole("textbox", { name: "Family" }).fill("10");
    await page.keyboard.press("Enter");
    await cell(page, "Family 10, board 2").click();
    await eventually(() => page.url(), /image=1/);
    assert.equal(await page.getByRole("gridcell").count(), 4 + 8 + 8);
    const chosen = await board(page);
    await page.reload();
    await ready(page);
    assert.equal(await board(page), chosen);
    await assertAccessible(page);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest(
  "Solve keeps the last good result, and copes with no solution and with a million queens",
  async (page) => {
    await open(page, "puzzle=queens&mode=solve&n=8&given=b4 d5&from=1e9");
    await page.locator("input[name=given]").fill("b4 e7");
    await eventually(() => page.locator(".problem").textContent(), /b4 and e7 attack/);
    assert.equal(await answer(page)(), "2 solutions");
    await open(page, "puzzle=queens&mode=solve&n=3");
    assert.equal(await answer(page)(), "No solution");
    await open(page, "puzzle=queens&mode=solve&n=1e6");
    assert.match(await board(page), /plot of 1,000,000 queens/);
    await assertAccessible(page);
  },
);

/** Counts the workers that have been given jobs and not yet ended, and kills some if `fates` say so. */
function watchWorkers(page, fates = []) {
  return page.addInitScript((fates) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
    window.counting = new Set();
    window.fates = fates;
    let requests = 0;
    window.Worker = class extends Worker {
      postMessage(request) {
        super.postMessage(request);
        if (request.name !== "sum") return;
        window.counting.add(this);
        const fate = ++requests % 5 === 0 && fates.shift();
        // The job is already on its way: a crash that comes "late" leaves its reply to arrive.
        if (fate === "crash") super.terminate();
        if (fate) queueMicrotask(() => this.dispatchEvent(new ErrorEvent("error")));
      }

      terminate() {
        if (window.counting.delete(this) && fates.at(0) === "late") return;
        super.terminate();
      }
    };
  }, fates);
}

const counting = (page) => () => page.evaluate(() => window.counting.size);

pageTest("workers that die lose no job and count none twice", async (page) => {
  await watchWorkers(page, ["crash", "late", "late", "crash", "crash"]);
  await open(page, "puzzle=queens&mode=solve&n=17");
  await eventually(answer(page), "95,815,104 solutions");
  assert.deepEqual(await page.evaluate(() => window.fates), []);
  assert.equal(await counting(page)(), 0);
});

pageTest("a worker that falls silent is replaced", async (page) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      postMessage(request) {
        if (request.name !== "sum" || window.silenced) return super.postMessage(request);
        window.silenced = true;
      }
    };
  });
  await open(page, "puzzle=queens&mode=solve&n=17");
  await eventually(() => page.evaluate(() => window.silenced), true);
  await page.clock.runFor(11_000);
  await eventually(answer(page), "95,815,104 solutions");
});

pageTest("a long count starts only when asked, shows its progress and can be cancelled", async (page) => {
  await watchWorkers(page);
  await open(page, "puzzle=queens&mode=solve&n=22");
  assert.deepEqual([await answer(page)(), await counting(page)()], ["Not counted yet", 0]);
  await button(page, "Count the solutions").click();
  await eventually(
    () => page.locator(".queens-count p").textContent(),
    /% done on 2 cores, about [\d.]+ h left/,
  );
  assert.match(await answer(page)(), /^[1-9][\d,]+ so far$/);
  await page.keyboard.press("Enter");
  assert.deepEqual([await answer(page)(), await counting(page)()], ["Not counted yet", 0]);
  await page.keyboard.press("Enter");
  await eventually(counting(page), 2);
  await page.locator("input[name=n]").fill("6");
  await eventually(answer(page), "4 solutions");
  assert.equal(await counting(page)(), 0);
});

pageTest("without workers the count runs on the main thread", async (page) => {
  await page.addInitScript(() => {
    window.Worker = undefined;
  });
  await open(page, "puzzle=queens&mode=solve&n=17");
  await eventually(answer(page), "95,815,104 solutions");
  assert.match(await page.locator(".queens-count p").textContent(), /on 1 core\./);
});

pageTest("the game can be won by keyboard and hints, and survives a reload", async (page) => {
  await open(page, "puzzle=queens&mode=play&n=4");
  assert.equal(await answer(page)(), "2 ways to finish");
  await cell(page, "a4").press("Enter");
  await eventually(answer(page), "Dead end");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press(" ");
  await eventually(answer(page), "Under attack");
  await assertAccessible(page);
  await page.keyboard.press("u");
  await eventually(answer(page), "Dead end");
  for (const expected of ["2 ways to finish", ...Array(3).fill("1 way to finish"), "Solved!"]) {
    await page.keyboard.press("h");
    const [square] = /[a-d][1-4]/.exec(await page.locator(".queens-aside").textContent());
    await cell(page, square).click();
    await ready(page);
    await eventually(answer(page), expected);
  }
  await eventually(() => page.url(), /moves=(\w\d(%20| |&|$)){6}/);
  await page.reload();
  await eventually(answer(page), "Solved!");
  await cell(page, "a1").click();
  assert.match(await page.locator(".queens-aside").textContent(), /Lift one first/);
});

pageTest("the game hands its position to Watch, which finishes it", async (page) => {
  await open(page, "puzzle=queens&mode=play&n=8&given=b4&moves=d5&speed=1000");
  await cell(page, "b4").click();
  assert.match(await page.locator(".queens-aside").textContent(), /b4 was given/);
  await button(page, "Watch the search from here").click();
  await eventually(() => sentence(page), /solution 1/);
  assert.match(await board(page), /queens on b4, d5, /);
  await eventually(() => page.url(), /#(?!.*(mode=play|range|autoplay)).*step=[1-9]/);

  // Even after a reload, the player's own queen is theirs again, and the given one is still given.
  await page.reload();
  await ready(page);
  assert.match(await board(page), /queens on b4, d5, /);
  await page.locator("[part=inputs]").getByRole("button", { name: "Game" }).click();
  await eventually(() => cell(page, "d5").getAttribute("aria-label"), "d5, queen");
  assert.equal(await cell(page, "b4").getAttribute("aria-label"), "b4, given queen");
});
