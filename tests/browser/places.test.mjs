// What Solve has in common: the field for a place, and Copy. Also the mode in which examples open.
import assert from "node:assert/strict";
import { init, twentyFour } from "../../dist/retrace.js";
import { assertAccessible, eventually, open, PHONE, pageTest, ready } from "./support.mjs";

await init();

const attribute = (page, name) => page.locator("retrace-figure").getAttribute(name);
const problems = (page) => page.locator(".problem").allInnerTexts();
const BIG_HAND = "2 3 5 7 11 13";

/** A link, its field, how many places it has, and the `from` of its fifth. */
const FIELDS = [
  ["queens&n=8", "Solution", 92, "4"],
  ["queens&n=8&grouped=true", "Family", 12, "4"],
  ["coins&amount=100", "Start at way", 242, "4"],
  ["parentheses&n=5", "Go to no.", 42, "4"],
  ["permutations&text=abcd", "Go to no.", 24, "4"],
  [`twenty-four&cards=${BIG_HAND}`, "Start at no.", twentyFour.count({ cards: BIG_HAND }), "4"],
  // Each of an odd number of lone pairs wins.
  [`flip&row=${"++-".repeat(25)}`, "Go to winning move", 25, "12"],
];

pageTest(
  "every field for a place counts from 1, and refuses in the same words without moving",
  async (page) => {
    for (const [link, name, total, fifth] of FIELDS) {
      await open(page, `mode=solve&puzzle=${link}`);
      const field = page.getByRole("textbox", { name, exact: true });
      const state = async () => [
        await field.inputValue(),
        await attribute(page, "from"),
        await problems(page),
      ];
      assert.deepEqual(await state(), ["1", null, []], link);
      await field.fill("５");
      await field.press("Enter");
      await eventually(state, ["5", fifth, []]);
      for (const text of [String(Number(total) + 1), "0", "2.7", "-1"]) {
        await field.fill("");
        await eventually(() => problems(page), []);
        await field.pressSequentially(text);
        await field.press("Enter");
        await eventually(state, [text, fifth, [`Type a whole number from 1 to ${total}.`]]);
      }
    }
  },
);

pageTest("a refused number takes back its first digits, and turning the page clears it", async (page) => {
  await open(page, "puzzle=queens&mode=solve&n=8&from=40");
  const field = page.getByRole("textbox", { name: "Solution" });
  await field.click();
  await page.keyboard.press("9");
  await eventually(() => attribute(page, "from"), "8");
  await page.keyboard.press("9");
  await eventually(async () => [await attribute(page, "from"), (await problems(page)).length], ["40", 1]);
  await assertAccessible(page);
  await page.getByRole("button", { name: "Last page" }).click();
  await eventually(async () => [await field.inputValue(), await problems(page)], ["91", []]);
});

pageTest(
  "a refusal comes into view when its field is at the foot of a phone's screen",
  async (page) => {
    await open(page, "puzzle=coins&mode=solve&amount=100");
    const field = page.getByRole("textbox", { name: "Start at way" });
    await field.evaluate((field) => field.scrollIntoView({ block: "end" }));
    await field.fill("999");
    const isInView = (message) => Math.floor(message.getBoundingClientRect().bottom) <= innerHeight;
    await eventually(() => page.locator(".problem").evaluate(isInView), true);
  },
  { viewport: PHONE },
);

pageTest("a link past the end of a list opens at its end, with no message", async (page) => {
  for (const [link, place] of [
    ["queens&n=8", "92"],
    ["coins&amount=100", "241"],
    ["parentheses&n=5", "42"],
  ]) {
    await open(page, `mode=solve&from=999&puzzle=${link}`);
    assert.deepEqual(
      [await page.locator("input[name=place]").inputValue(), await problems(page)],
      [place, []],
    );
  }
});

pageTest("a message about Find calls it by its name", async (page) => {
  await open(page, "puzzle=parentheses&mode=solve&n=3");
  await page.getByLabel("Find").fill("(x");
  await eventually(() => page.locator("#list-note").innerText(), /^Character 2 of “Find”/);
});

pageTest(
  "Copy takes every solution of a hand, from any page",
  async (page) => {
    const all = twentyFour.list({ cards: BIG_HAND });
    await open(page, `puzzle=twenty-four&mode=solve&cards=${BIG_HAND}&from=20`);
    await page.getByRole("button", { name: `Copy all ${all.length}` }).click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText()), `${all.join("\n")}\n`);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("examples keep a mode that the reader chose, but not another example's", async (page) => {
  const follow = async (name) => {
    await page.getByRole("link", { name }).click();
    await ready(page);
    return attribute(page, "mode");
  };
  await open(page, "puzzle=queens");
  assert.equal(await follow("1,000: no search"), "solve");
  await page.locator("input[name=n]").fill("999");
  await ready(page);
  assert.equal(await follow("4: the smallest puzzle"), null);
  await follow("1,000: no search");
  await page.reload();
  assert.equal(await follow("8: the classic"), null);
  await page.getByRole("button", { name: "Solve" }).click();
  assert.equal(await follow("4: the smallest puzzle"), "solve");
  assert.equal(await follow("8: the classic"), "solve");
});
