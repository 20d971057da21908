// The parentheses views. The list's scrolling and downloads are tested with the permutations.
import assert from "node:assert/strict";
import { assertAccessible, eventually, open, pageTest, seek, sentence } from "../../browser/support.mjs";

pageTest("a prune marks the brackets at fault", async (page) => {
  const blamed = () =>
    page
      .locator(".parentheses-string .letter")
      .evaluateAll((tiles) => tiles.map((tile) => (tile.matches(".pruned") ? "x" : ".")).join(""));
  await open(page, "puzzle=parentheses&n=3&step=32");
  assert.match(await sentence(page), /no bracket is open/);
  assert.equal(await blamed(), "....x.");
  await assertAccessible(page);
  await open(page, "puzzle=parentheses&n=2&strategy=brute&step=31");
  assert.match(await sentence(page), /in place 2 has nothing to close/);
  assert.equal(await blamed(), "..x.");
  await seek(page, 8);
  assert.match(await sentence(page), /leaves 2 brackets open/);
  assert.equal(await blamed(), "xx..");
});

pageTest("each string has its mountain path, and can be found", async (page) => {
  await open(page, "puzzle=parentheses&mode=solve&n=3");
  const entries = await page.locator(".list-entry").allTextContents();
  assert.deepEqual(entries, ["((()))", "(()())", "(())()", "()(())", "()()()"]);
  await page.getByLabel("Find").fill("（）（（");
  const path = () => page.locator("[aria-selected=true] polyline").getAttribute("points");
  await eventually(path, "0,3 1,2 2,3 3,2 4,1 5,2 6,3");
  await page.getByLabel("Find").fill("())");
  await eventually(() => page.locator("#list-note").textContent(), /position 3 closes nothing/);
  await assertAccessible(page);
});

pageTest("the smallest and largest sizes are shown", async (page) => {
  await open(page, "puzzle=parentheses&n=0&step=1");
  assert.match(await sentence(page), /The empty string/);
  await open(page, "puzzle=parentheses&mode=solve&n=0");
  assert.equal(await page.locator(".answer").textContent(), "1 balanced string");
  await open(page, "puzzle=parentheses&mode=solve&n=1000&from=1e999");
  assert.equal(await page.locator(".list-long").textContent(), "()".repeat(1000));
  await open(page, "puzzle=parentheses&mode=solve&n=3&from=soon");
  assert.match(await page.locator(".problem").textContent(), /from takes whole numbers/);
});

pageTest("parentheses: rows of long strings show where they differ", async (page) => {
  await open(page, "puzzle=parentheses&n=60&mode=solve");
  const rows = await page.locator(".list-entry").allTextContents();
  assert.deepEqual(rows.slice(0, 3), ["(⁶⁰)⁶⁰", "(⁵⁹)()⁵⁹", "(⁵⁹))()⁵⁸"]);
});
