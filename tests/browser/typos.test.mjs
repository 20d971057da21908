// Only a valid, different input ends the reader's game, place or step.
import assert from "node:assert/strict";
import { PUZZLES } from "../puzzles/all.mjs";
import { eventually, open, pageTest, ready, seek } from "./support.mjs";

const field = (page, name) => page.locator(`[part=inputs] input[name=${name}]`);
const problems = (page) => page.locator(".problem").allInnerTexts();
const attribute = (page, name) => page.locator("retrace-figure").getAttribute(name);
const step = (page) => page.locator("retrace-figure").evaluate((figure) => figure.step);
const mode = (page, name) => page.locator("[part=inputs]").getByRole("button", { name, exact: true }).click();

async function type(page, name, text) {
  await field(page, name).fill(text);
  await ready(page);
}

/** A link, the attribute to keep, the field, texts that it refuses, another spelling, and another input. */
const PLACES = [
  ["queens&mode=play&n=8&moves=a1 c2", "moves", "n", ["8x", "", "80"], "８", "9"],
  ["queens&mode=play&n=8&given=b4&moves=a1", "moves", "given", ["b4 d"], "B4", ""],
  ["queens&mode=solve&n=8&from=40", "from", "n", ["8x"], " 8", "9"],
  ["twenty-four&mode=play&cards=4 7 8 8&moves=a+b", "moves", "cards", ["4 7 8 8x", ""], "4,7,8,8", "4 7 8 9"],
  ["twenty-four&mode=solve&cards=1 2 3 4 5&from=20", "from", "target", ["x"], "24", "25"],
  ["flip&mode=play&row=++++++++&moves=0,2", "moves", "row", ["++++++++x", ""], '"++++++++"', "+++++++++"],
  ["flip&mode=solve&row=++-++++&from=5", "from", "row", ["x"], " ++-++++", "++++"],
  ["coins&mode=solve&amount=100&from=24", "from", "amount", ["100x"], "1e2", "101"],
  [
    "coins&mode=solve&amount=9999&coins=7 999961 999979 999983&from=0",
    "from",
    "amount",
    ["1e100"],
    "9,999",
    "7",
  ],
  ["parentheses&mode=solve&n=20&from=500", "from", "n", ["20x", "20000"], "20 ", "21"],
  ["permutations&mode=solve&text=abcde&from=50", "from", "text", ["a".repeat(1001)], "edcba", "abcdef"],
];

pageTest(
  "a game or a place in Solve outlasts a typo and another spelling, and ends with another input",
  async (page) => {
    for (const [link, kept, name, typos, respelled, other] of PLACES) {
      await open(page, `puzzle=${link}`);
      const look = async () => [await attribute(page, kept), await page.locator(".pane").first().innerText()];
      const [before, original] = [await look(), await field(page, name).inputValue()];
      for (const text of [...typos, original, typos[0], respelled]) {
        await type(page, name, text);
        const context = `${link}, after "${text.slice(0, 20)}"`;
        assert.equal((await problems(page)).length, typos.includes(text) ? 1 : 0, context);
        assert.deepEqual(
          [await field(page, name).inputValue(), ...(await look())],
          [text, ...before],
          context,
        );
      }
      await type(page, name, other);
      assert.deepEqual([await attribute(page, kept), await problems(page)], [null, []], link);
    }
  },
);

pageTest("the step in Watch outlasts a typo and another spelling, in every puzzle", async (page) => {
  for (const { id, parameters } of PUZZLES) {
    await open(page, `puzzle=${id}`);
    await seek(page, 5);
    const [name] = parameters;
    const original = await field(page, name).inputValue();
    // The text to permute is literal, so it has one spelling.
    const respelled = name === "text" ? original : ` ${original}`;
    for (const text of [original + "x".repeat(40), original, respelled]) {
      await type(page, name, text);
      assert.equal(await step(page), 5, `${id}, after "${text}"`);
    }
  }
  await open(page, "puzzle=queens&n=6&step=30");
  await mode(page, "Solve");
  await type(page, "n", "６");
  await mode(page, "Watch");
  await ready(page);
  assert.equal(await step(page), 30);
});

pageTest(
  "in the middle of a typo the game goes on, and Share and a reload both have it",
  async (page) => {
    await open(page, "puzzle=queens&mode=play&n=8&moves=a1");
    await type(page, "n", "8x");
    await page.getByRole("gridcell", { name: /^c2/ }).click();
    await ready(page);
    assert.deepEqual([await field(page, "n").inputValue(), (await problems(page)).length], ["8x", 1]);
    await page.getByRole("button", { name: "Share" }).click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText()), /n=8&moves=a1%20c2&/);
    await eventually(() => page.url(), /c2/);
    await page.reload();
    await ready(page);
    assert.equal(await field(page, "n").inputValue(), "8");
    assert.equal(await page.getByRole("gridcell", { name: /, queen$/ }).count(), 2);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("two fields can be wrong on the way to a good input, and an example clears a typo", async (page) => {
  await open(page, "puzzle=queens&mode=solve&n=8&given=h8");
  await type(page, "n", "4");
  assert.match(String(await problems(page)), /h8/);
  await type(page, "given", "b4");
  assert.equal(await page.locator(".answer").innerText(), "1 solution");

  await open(page, "puzzle=queens&n=4");
  await type(page, "n", "4x");
  await page.getByRole("link", { name: "4: the smallest puzzle" }).click();
  await ready(page);
  assert.deepEqual([await field(page, "n").inputValue(), await problems(page)], ["4", []]);
});

pageTest("a Flip row with nothing to flip is no lost game", async (page) => {
  await open(page, "puzzle=flip&mode=play&row=");
  assert.deepEqual(await problems(page), ["“Row” needs a value."]);
  await type(page, "row", "+");
  assert.equal((await page.locator(".answer").innerText()).trim(), "Nothing to flip");
});

pageTest("the caret stays where the reader types, when a key makes a good input", async (page) => {
  for (const mode of ["watch", "solve"]) {
    await open(page, `puzzle=permutations&mode=${mode}&text=az`);
    await field(page, "text").press("End");
    await page.keyboard.press("ArrowLeft");
    for (const key of "bcd") {
      await page.keyboard.press(key);
      await ready(page);
    }
    assert.equal(await attribute(page, "text"), "abcdz", mode);
  }
});

pageTest("typing that is slow to check says so, and can be cancelled and tried again", async (page) => {
  await open(page, "puzzle=coins&mode=solve&amount=10");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.name !== "coinsCount" || window.released) postMessage.call(this, request);
    };
  });
  await field(page, "amount").fill("100");
  await page.getByRole("button", { name: "Cancel" }).click();
  await ready(page);
  assert.deepEqual(
    [await field(page, "amount").inputValue(), await attribute(page, "amount")],
    ["100", "10"],
  );
  await page.evaluate("window.released = true");
  await page.getByRole("button", { name: "Try again" }).click();
  await eventually(() => page.locator(".answer").innerText(), "242 ways");
});
