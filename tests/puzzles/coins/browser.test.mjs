import assert from "node:assert/strict";
import { assertAccessible, eventually, open, pageTest, seek, sentence } from "../../browser/support.mjs";

const answer = (page) => page.locator(".answer").textContent();
const ways = (page) =>
  page
    .locator(".coins-ways li")
    .evaluateAll((items) =>
      items.map((item) => [...item.querySelectorAll("[role=img]")].map((pile) => pile.ariaLabel).join(", ")),
    );

pageTest("coins: each kind of step is drawn, and says why", async (page) => {
  await open(page, "puzzle=coins&amount=6&coins=1,2,5&strategy=memo&step=2");
  assert.match(await sentence(page), /5 is refused: it is worth more than the 1 left/);
  assert.equal(await page.locator(".coins-refused").count(), 1);
  await seek(page, "solution:1");
  assert.match(await page.locator("[part=board] svg").getAttribute("aria-label"), /Taken: 1 × 5, 1 × 1\./);
  for (const [step, expected] of [
    [9, /no coin smaller than 1/],
    [13, /no more coins of 5: move on to 2, with 6/],
    [20, /worked out before: 1 way/],
    ["end", /5 ways to make 6/],
  ]) {
    await seek(page, step);
    assert.match(await sentence(page), expected);
  }
});

pageTest("coins: both sources of a cell are lit, however far apart", async (page) => {
  await open(page, "puzzle=coins&amount=60&strategy=table&modulus=10&step=230");
  const lit = (style) => page.locator(`[part=table] .${style} + text`).allTextContents();
  assert.deepEqual(await Promise.all(["coins-without", "coins-with", "coins-current"].map(lit)), [
    ["30"],
    ["9"],
    ["39"],
  ]);
  await seek(page, "end");
  assert.match(await sentence(page), /73 ways to make 60, which the modulus reduces to 3/);
});

pageTest("coins: a repeated coin is one coin, and both modes say so", async (page) => {
  for (const mode of ["watch", "solve"]) {
    await open(page, `puzzle=coins&amount=4&coins=1,1,2&mode=${mode}`);
    assert.match(await page.locator(".notice").textContent(), /repeated coin counts as one/);
  }
  assert.equal(await answer(page), "3 ways");
  assert.deepEqual(await page.locator(".coins-remainder > *").allTextContents(), [
    "Modulo 1,000,000,007",
    "3",
  ]);
  assert.equal(await page.getByLabel("Next page").count(), 0);
  assert.deepEqual(await ways(page), ["2 × 2", "2 × 1, 1 × 2", "4 × 1"]);
});

pageTest("coins: the ways are paged, and the link keeps the page", async (page) => {
  await open(page, "puzzle=coins&amount=1000000&mode=solve");
  assert.equal(await answer(page), "133,342,333,510,001 ways");
  assert.equal(await page.locator(".coins-remainder b").textContent(), "332,576,607");
  await page.getByRole("button", { name: "Last page" }).click();
  await eventually(async () => (await ways(page)).at(-1), "1000000 × 1");
  await page.getByLabel("Start at way").fill("1e3");
  await page.keyboard.press("Enter");
  await eventually(() => page.url(), /from=999\b/);
  await eventually(() => page.locator(".coins-ways li > span").first().textContent(), "1,000");
  const shown = await ways(page);
  await page.reload();
  await eventually(() => ways(page), shown);
  await assertAccessible(page);
});

pageTest("coins: bad input keeps the last result, and a huge amount is still counted", async (page) => {
  await open(page, "puzzle=coins&amount=10&mode=solve");
  await page.locator("input[name=amount]").fill("1.50");
  await eventually(() => page.locator(".problem").textContent(), /smallest unit/);
  assert.equal(await answer(page), "4 ways");
  await page.locator("input[name=amount]").fill("10^100");
  await eventually(() => answer(page), "About 1.33 × 10²⁹⁶ ways");
  assert.match(await page.locator(".coins-note").textContent(), /not listed.*1,000,000,000/);
  await assertAccessible(page);
});

pageTest(
  "coins: the last sentence says why a memo finds fewer solutions than there are ways",
  async (page) => {
    await open(page, "puzzle=coins&amount=100&strategy=memo&step=end");
    assert.match(await sentence(page), /242 ways .+ supplied 238, so only 4 had/);
  },
);

pageTest("coins: in the given order, the table, the listing and the sentences follow", async (page) => {
  await open(page, "puzzle=coins&amount=6&coins=5 1 2&order=given&strategy=table&step=end");
  const headings = await page.locator("[part=table] text").allTextContents();
  assert.deepEqual(headings.slice(0, 4), ["none", "+ 5", "+ 1", "+ 2"]);
  assert.match(await page.locator("[part=code]").textContent(), /\[5, 1, 2\]/);
  assert.match(await sentence(page), /5 ways to make 6/);
  await open(page, "puzzle=coins&amount=6&coins=5 1 2&order=given");
  assert.match(await sentence(page), /the last coin, 2/);
  await page.locator("retrace-figure").evaluate((figure) => figure.removeAttribute("order"));
  await eventually(() => sentence(page), /the largest coin, 5/);
});
