import assert from "node:assert/strict";
import { assertAccessible, eventually, open, pageTest, seek, sentence } from "../../browser/support.mjs";

const stage = (page) => page.locator("[part=stage]").innerText();
const log = (page) => page.locator(".flip-log li").allInnerTexts();
const click = (page, name) => page.getByRole("button", { name }).click();

pageTest("flip: verdicts climb back up the line of play", async (page) => {
  await open(page, "puzzle=flip&row=+++++");
  for (const [step, said, drawn] of [
    [1, /Player 1 tries flipping signs 0 and 1/, "--+++ Player 2 to move"],
    [3, /player 1 cannot move/, "----+ Player 1 loses from here"],
    [
      4,
      /Flipping 2 and 3 leaves player 1 a loss, so player 2 wins here and need try no other/,
      "--+++ Player 2 wins: flip 2 and 3",
    ],
    [12, /remembered one: a loss for player 1/, "----+ Player 1 loses from here"],
    ["end", /no winning move/, "+++++ Player 1 loses from here"],
  ]) {
    await seek(page, step);
    assert.match(await sentence(page), said);
    assert.equal(await page.locator("[part=board] svg").getAttribute("aria-label"), drawn);
  }
});

pageTest("flip: a cutoff and the last step mark the winning move", async (page) => {
  const marked = () =>
    page
      .locator("[part=board] .flip-tile")
      .evaluateAll((tiles) =>
        tiles.flatMap((tile, index) => (tile.matches(".flip-hinted") ? index % 6 : [])),
      );
  await open(page, "puzzle=flip&row=++++++&step=end");
  // Only the middle pair leaves two equal runs.
  assert.match(await sentence(page), /can force a win, by flipping 2 and 3/);
  assert.deepEqual(await marked(), [2, 3]);
  await seek(page, "cutoff:1");
  assert.match(await sentence(page), /^Flipping 4 and 5 leaves/);
  assert.deepEqual(await marked(), [4, 5]);
});

pageTest("flip: Solve marks the winning moves and explains each", async (page) => {
  await open(page, "puzzle=flip&row=++-++++&mode=solve");
  assert.deepEqual(await page.locator(".flip-winning small").allTextContents(), ["3", "5"]);
  assert.match(await stage(page), /first player wins.*1 ⊕ 2 = 3.*Flipping 3 and 4.*1 ⊕ 0 ⊕ 1 = 0/s);
  await click(page, "Next winning move");
  await eventually(() => stage(page), /Winning move 2 of 2.*Flipping 5 and 6/s);
  await assertAccessible(page);
});

pageTest("flip: a row of a million signs is shown a page at a time", async (page) => {
  await open(page, "puzzle=flip&row=+&mode=solve");
  await page.locator("retrace-figure").evaluate((figure) => {
    figure.removeAttribute("editable");
    figure.setAttribute("row", `${"++-".repeat(333_332)}++++`);
  });
  await eventually(() => stage(page), /333,333 runs.*Flipping 999,997 and 999,998/s);
  assert.equal(await page.locator(".flip-cell").count(), 64);
  await click(page, "First page");
  await eventually(() => stage(page), /Signs 0 to 63, of 1,000,000/);
});

pageTest("flip: a lost game names the slip, and a hint wins the retry by keyboard", async (page) => {
  await open(page, "puzzle=flip&row=++++&mode=play");
  await click(page, /^0: plus/);
  await eventually(() => stage(page), /computer wins.*on move 1: flipping 1 and 2 would have won/s);
  await assertAccessible(page);
  await click(page, "Retry");
  await eventually(() => log(page), []);
  await page.keyboard.press("h");
  await eventually(() => stage(page), /Flip 1 and 2/);
  await page.getByRole("button", { name: /^0: plus/ }).press("ArrowRight");
  await page.keyboard.press("Enter");
  await eventually(() => stage(page), /You win/);
  await page.keyboard.press("u");
  await eventually(() => stage(page), /Your turn/);
});

pageTest("flip: a game against the careless opponent comes back from its link", async (page) => {
  await open(page, `puzzle=flip&row=${"+".repeat(20)}&mode=play`);
  await click(page, "Careless");
  await click(page, "Second");
  await eventually(async () => (await log(page)).length, 1);
  await page.locator(".flip-with-next").first().click();
  await eventually(async () => (await log(page)).length, 3);
  await eventually(() => page.url(), /moves=\d+,\d+&.*side=second&opponent=careless/);
  const played = await log(page);
  await page.reload();
  await eventually(() => log(page), played);
});

pageTest("flip: an impossible move in a link is named, and the game can start again", async (page) => {
  await open(page, "puzzle=flip&row=++++&mode=play&moves=3");
  assert.match(await page.locator(".problem").textContent(), /no \+\+ starts at index 3/);
  await click(page, "Start again");
  await eventually(() => stage(page), /Your turn/);
});
