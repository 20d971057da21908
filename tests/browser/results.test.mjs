// The results panel and the last step's picture, against the library's own lists.
import assert from "node:assert/strict";
import { coins, init, parentheses, permutations, queens } from "../../dist/retrace.js";
import { assertAccessible, eventually, open, PHONE, pageTest, seek, sentence } from "./support.mjs";

await init();

const boards = (input) =>
  queens
    .list(input)
    .map((columns) =>
      columns.map((column, row) => String.fromCharCode(97 + column) + (input.n - row)).join(" "),
    );
const handful = (way) =>
  way
    .flatMap((count, kind) => (count ? `${count}×${[1, 5, 10][kind]}` : []))
    .reverse()
    .join(" + ");

const watch = (page, link, panels = "board results") => open(page, `${link}&panels=${panels}`, "embed.html");
const listed = (page) => page.locator("[part=results] li code").allTextContents();
const panel = (page) => page.locator("[part=results]").textContent();
const picture = (page) => page.locator("[part=board] svg");
const answer = (page, number) => page.getByRole("button", { name: new RegExp(`^#${number} `) });

pageTest("the results are the library's list, and the last step shows the first of them", async (page) => {
  for (const [link, expected] of [
    ["puzzle=queens&n=6", boards({ n: 6 })],
    ["puzzle=permutations&text=abca", permutations.list({ text: "abca" })],
    ["puzzle=parentheses&n=4&strategy=brute", parentheses.list({ n: 4 })],
    ["puzzle=coins&amount=15&coins=1 5 10", coins.list({ amount: 15, coins: [1, 5, 10] }).map(handful)],
    ["puzzle=twenty-four&cards=4 6", ["4 × 6"]],
    ["puzzle=parentheses&n=0", ["(empty)"]],
  ]) {
    await watch(page, link);
    assert.match(await panel(page), /None yet/);
    const size = await picture(page).getAttribute("viewBox");
    await seek(page, "solution:1");
    assert.equal((await listed(page)).length, 1, link);
    await seek(page, "end");
    const all = await listed(page);
    assert.deepEqual(all.toSorted(), expected.toSorted(), link);

    assert.equal(await picture(page).getAttribute("viewBox"), size);
    const shown = await page.locator(".findings-answer").count();
    const rest = shown < all.length ? [`and ${all.length - shown} more`] : [];
    assert.match(await page.locator(".findings-title").textContent(), new RegExp(`^${all.length} solution`));
    assert.equal(
      (await picture(page).getAttribute("aria-label")).split(": ")[1],
      [...all.slice(0, shown), ...rest].join("; "),
    );
  }
});

pageTest("an answer leads to its step, and its neighbours stay within reach", async (page) => {
  await watch(page, "puzzle=queens&n=6&step=end");
  await page.locator(".findings-answer").nth(1).click();
  await eventually(() => sentence(page), /solution 2\./);
  assert.equal(await answer(page, 2).getAttribute("aria-current"), "step");
  assert.equal(await page.locator("[part=results] .later").count(), 2);
  await assertAccessible(page);
  await answer(page, 4).click();
  await eventually(() => sentence(page), /solution 4\./);
  await seek(page, "solution:2");
  assert.deepEqual(await listed(page), boards({ n: 6, limit: 2 }));
});

pageTest(
  "any of many answers can be reached, and the newest is in view",
  async (page) => {
    const all = boards({ n: 9 });
    await watch(page, "puzzle=queens&n=9&step=solution:349");
    const isInView = (button) => {
      const [inner, outer] = [button, button.closest("ol")].map((element) => element.getBoundingClientRect());
      return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
    };
    await eventually(() => answer(page, 349).evaluate(isInView), true);
    assert.deepEqual(await listed(page), all.slice(325, 349));
    await page.getByRole("button", { name: "Earlier solutions" }).click();
    await eventually(() => listed(page), all.slice(300, 325));
    assert.match(await sentence(page), /solution 349\./);

    const field = page.getByRole("spinbutton", { name: "Go to solution" });
    await field.fill("350");
    await field.press("Enter");
    await eventually(() => field.evaluate(({ validationMessage }) => validationMessage), /from 1 to 349/);
    await field.fill("26");
    await field.press("Enter");
    await eventually(() => sentence(page), /solution 26\./);
    await page.getByRole("button", { name: "Later solutions" }).click();
    await eventually(() => listed(page), all.slice(50, 75));
  },
  { viewport: PHONE },
);

pageTest("stepping fetches no answer twice", async (page) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.fetches = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (JSON.stringify(message).includes('"solutions"')) window.fetches++;
      postMessage.call(this, message, ...rest);
    };
  });
  await watch(page, "puzzle=queens&n=7");
  for (let number = 1; number <= 30; number++) await seek(page, `solution:${number}`);
  assert.equal(await page.evaluate(() => window.fetches), 2);
});

pageTest("repeats, ways that a memo only counts, and no solution are all said", async (page) => {
  const repeats = () =>
    page
      .locator("[part=results] li")
      .evaluateAll((rows) => rows.map((row) => +row.textContent.includes("repeat")).join(""));
  await watch(page, "puzzle=permutations&text=aab&strategy=naive&step=end");
  assert.equal(await repeats(), "001101");
  await watch(page, "puzzle=twenty-four&cards=3 3 8 8&step=end");
  assert.equal(await repeats(), "0111");

  await watch(page, "puzzle=coins&amount=27&strategy=memo&step=end");
  const unlisted = Number(coins.count({ amount: 27 })) - (await listed(page)).length;
  assert.match(await panel(page), new RegExp(`${unlisted} more counted from the memo`));
  assert.equal(await page.locator(".findings-title").textContent(), "13 solutions");

  await watch(page, "puzzle=queens&n=3&step=end");
  assert.match(await panel(page), /There is no solution/);
  assert.equal(await picture(page).getAttribute("aria-label"), "No solution");
});

pageTest("a search that lists nothing has no results tab, but gives its outcome when asked", async (page) => {
  for (const [link, outcome] of [
    ["puzzle=flip&row=++++", /by flipping 1 and 2/],
    ["puzzle=coins&amount=10&strategy=table", /4 ways to make 10/],
  ]) {
    await open(page, link, "embed.html");
    assert.equal(
      await page.getByRole("tab", { name: "Results" }).or(page.locator("[part=results]")).count(),
      0,
    );
    await watch(page, link, "results");
    await page.getByRole("button", { name: "Show the answer" }).click();
    await eventually(() => panel(page), outcome);
  }
});
