import assert from "node:assert/strict";
import {
  assertAccessible,
  eventually,
  open,
  PHONE,
  pageTest,
  ready,
  seek,
  sentence,
} from "../../browser/support.mjs";

const show = (page, link) => open(page, `puzzle=twenty-four&${link}`);
const attribute = (page, name) => page.locator("retrace-figure").getAttribute(name);
const headline = async (page) => (await page.locator(".answer").textContent()).trim();
const note = (page) => page.locator(".twenty-four-note").textContent();
const button = (page, name) =>
  page.locator("[part=stage]").getByRole("button", { name, exact: true }).first();
const names = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((element) => element.getAttribute("aria-label")));
const places = (page) => names(page, ".twenty-four-places button");
const solutions = (page) => names(page, ".twenty-four-solutions > li > span");

async function tap(page, ...labels) {
  for (const label of labels) await button(page, label).click();
}

pageTest("24 Game: Watch shows cards merging into exact fractions, and names each prune", async (page) => {
  await show(page, "cards=3 3 8 8&step=solution:1");
  assert.equal(await sentence(page), "8 ÷ (3 − (8 ÷ 3)) makes exactly 24: a solution.");
  assert.equal(await page.locator("[part=board] .bar").count(), 2);
  await seek(page, "prune:1");
  assert.equal(await sentence(page), "Every card is used, but they make 22, not 24.");

  await show(page, "cards=5 5 7&step=34");
  assert.equal(await sentence(page), "7 ÷ 0 is refused: nothing can be divided by 0.");
  assert.equal(await page.locator("[part=board] .twenty-four-wire.pruned").count(), 2);
});

pageTest("24 Game: every step of orders has its sentence", async (page) => {
  await show(page, "cards=4 0&target=4&strategy=orders");
  for (const [step, expected] of [
    [0, "Start with the cards 4, 0, to make 4."],
    [2, "Lay down the 0."],
    [3, "Bracket the cards as 4 □ 0."],
    [4, "Put + in the next gap: 4 + 0."],
    [6, "Take back the +, which led to 1 solution."],
    [14, "This expression has no value: it divides by 0."],
    [16, "Take back these brackets, which led to 2 solutions."],
    ["end", "The search is over: it made 4 in 3 ways, counting rearrangements."],
  ]) {
    await seek(page, step);
    assert.equal(await sentence(page), expected);
  }
});

pageTest(
  "24 Game: Solve typesets each solution, follows typing and keeps the last good hand",
  async (page) => {
    await show(page, "cards=3 3 8 8&mode=solve");
    assert.deepEqual(await solutions(page), ["8/(3-8/3) = 24"]);
    assert.equal(await page.locator(".twenty-four-solutions > li > span .twenty-four-fraction").count(), 2);
    assert.deepEqual(await names(page, ".twenty-four-working [role=img]"), [
      "8 ÷ 3 = 8/3",
      "3 − 8/3 = 1/3",
      "8 ÷ (1/3) = 24",
    ]);
    const cards = page.locator("input[name=cards]");
    await cards.fill("1 2 1 2");
    await eventually(() => headline(page), "No way to make 24");
    await cards.fill("2 4 6 Q");
    await eventually(() => headline(page), "10 distinct solutions");
    await cards.fill("3388");
    await eventually(() => page.locator(".problem").textContent(), /3 3 8 8/);
    assert.equal((await solutions(page)).length, 10);
  },
);

pageTest("24 Game: a long list goes by pages, which links restore", async (page) => {
  await show(page, "cards=2 3 5 7 11 13&mode=solve");
  const first = await solutions(page);
  await tap(page, "Next page");
  await eventually(() => page.url(), /from=20/);
  await page.reload();
  await ready(page);
  assert.equal(new Set([...first, ...(await solutions(page))]).size, 40);
});

pageTest(
  "24 Game: a game is won by tapping, survives a reload, and ends with the other solutions",
  async (page) => {
    await show(page, "cards=4 7 8 8&mode=play");
    await tap(page, "4", "plus", "7");
    await eventually(() => places(page), ["Empty place", "11", "8", "8"]);
    await eventually(() => page.url(), /moves=a\+b/);
    await page.reload();
    await ready(page);
    await tap(page, "minus", "8");
    await eventually(() => places(page), ["Empty place", "Empty place", "3", "8"]);
    await tap(page, "plus", "8");
    await eventually(() => headline(page), "That makes 11, not 24");
    await tap(page, "Undo");
    await eventually(() => headline(page), "Make 24");
    await tap(page, "times", "8");
    await eventually(() => headline(page), "You made 24!");
    assert.deepEqual(await solutions(page), ["7*8-4*8 = 24", "(7-8/8)*4 = 24"]);
    await assertAccessible(page);
  },
  { viewport: PHONE, colorScheme: "dark" },
);

pageTest("24 Game: by keyboard, hints lead one operation at a time and warn of a dead end", async (page) => {
  await show(page, "cards=3 3 8 8&mode=play");
  const press = async (keys) => {
    for (const key of keys) await page.locator(".frame").press(key);
  };
  await press("1-2");
  await eventually(() => places(page), ["Empty place", "0", "8", "8"]);
  await press("3/2");
  await eventually(() => note(page), /divides by zero/);
  await press("h");
  await eventually(() => note(page), "24 is out of reach from here. Undo a move.");
  await assertAccessible(page);
  await press("u");
  await eventually(() => places(page), ["3", "3", "8", "8"]);
  for (const [hint, keys, result] of [
    ["Try 8 ÷ 3.", "3/1", "8/3"],
    ["Try 3 − 8/3.", "2-1", "1/3"],
    ["Try 8 ÷ (1/3).", "4/1", "24"],
  ]) {
    await press("h");
    await eventually(() => note(page), hint);
    await press(keys);
    await eventually(async () => (await places(page))[0], result);
  }
  assert.equal(await headline(page), "You made 24!");
});

pageTest("24 Game: a typed answer is told what is wrong, or wins", async (page) => {
  await show(page, "cards=3 4 4 6&mode=play");
  const field = page.getByLabel("Or type your answer");
  for (const [typed, expected] of [
    ["4*6", /Unused: 3, 4/],
    ["4*6-4/3", /68\/3, not 24/],
    ["<b>", /“<” at position 1/],
  ]) {
    await field.fill(typed);
    await field.press("Enter");
    await eventually(() => note(page), expected);
  }
  await field.fill("（4－3）×4x6 = 24");
  await tap(page, "Check");
  await eventually(() => headline(page), "You made 24!");
});

pageTest("24 Game: a seed deals the same hand, and a new hand is as hard as asked", async (page) => {
  await show(page, "mode=play&difficulty=hard&seed=7");
  assert.deepEqual(await places(page), ["5", "7", "10", "10"]);
  await eventually(() => attribute(page, "cards"), "5 7 10 10");
  await page.getByLabel("Difficulty of new hands").selectOption("fractions");
  await eventually(async () => (await attribute(page, "cards")) === "5 7 10 10", false);
  await page.getByRole("button", { name: "Solve" }).click();
  await page.getByText("every solution passes through a fraction").waitFor();
});

pageTest("24 Game: bad moves and a bad difficulty in a link are explained", async (page) => {
  await show(page, "cards=3 3 8 8&mode=play&moves=a+z");
  assert.match(await page.locator(".problem").textContent(), /“a\+z” is not a move/);
  await show(page, "mode=play&seed=1&difficulty=fiendish");
  assert.match(await page.locator(".problem").textContent(), /easy, medium, hard, fractions/);
});
