// Every tap and key does what the screen says, however quickly it comes, and its answer can be seen.
import assert from "node:assert/strict";
import { eventually, open, PHONE, pageTest, ready } from "./support.mjs";

const moves = (page) => page.locator("retrace-figure").getAttribute("moves");
const button = (page, name) =>
  page.locator("[part=stage]").getByRole("button", { name, exact: true }).first();
const headline = async (page) => (await page.locator(".answer").innerText()).trim();
const HAND = "puzzle=twenty-four&mode=play&cards=4 7 8 8";

/** All in one task, so that no worker can answer between two keys. */
function pressAtOnce(page, keys) {
  return page.locator(".frame").evaluate((frame, keys) => {
    for (const key of keys) frame.dispatchEvent(new KeyboardEvent("keydown", { key, composed: true }));
  }, keys);
}

pageTest("Flip: either lit tile plays the hint", async (page) => {
  for (const tile of [2, 3]) {
    await open(page, "puzzle=flip&mode=play&row=++++++");
    await button(page, "Hint").click();
    await eventually(() => page.locator(".flip-cell:has(.flip-hinted) small").allInnerTexts(), ["2", "3"]);
    await button(page, `${tile}: plus, flip 2 and 3`).click();
    await eventually(() => moves(page), "2");
  }
});

pageTest(
  "24 Game: a move may start by tapping the latest result, and a second tap puts it down",
  async (page) => {
    await open(page, HAND);
    for (const name of ["4", "plus", "7", "11", "minus", "8"]) await button(page, name).click();
    await eventually(() => moves(page), "a+b b-c");
    for (const isHeld of ["true", "false"]) {
      await button(page, "3").click();
      assert.equal(await button(page, "3").getAttribute("aria-pressed"), isHeld);
    }
  },
);

pageTest("keys with no gap between them all count, in every game", async (page) => {
  await open(page, HAND);
  await pressAtOnce(page, "1+2-3+4u*4");
  await eventually(() => headline(page), "You made 24!");
  await open(page, `puzzle=flip&mode=play&row=${"+".repeat(16)}&moves=0,2,4,6,8,10`);
  await pressAtOnce(page, "uu");
  await eventually(() => moves(page), "0,2");
  await open(page, "puzzle=queens&mode=play&n=8&moves=a1 b5 c8");
  await pressAtOnce(page, "uuh");
  await eventually(() => page.locator(".queens-aside").count(), 1);
  assert.equal(await moves(page), "a1");
});

pageTest("24 Game: the Enter that ends composing in Safari is no check", async (page) => {
  await open(page, HAND);
  const field = page.getByLabel("Or type your answer");
  await field.fill("(4+7-8)*8");
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  // A hint waits its turn, and a won game has none.
  await button(page, "Hint").click();
  await eventually(() => page.locator(".twenty-four-note").allInnerTexts(), /^Try/);
  assert.equal(await moves(page), null);
  await field.press("Enter");
  await eventually(() => headline(page), "You made 24!");
});

pageTest(
  "on a phone, the answers to Hint and New hand are brought into view",
  async (page) => {
    for (const [link, name, block, answer] of [
      [HAND, "Hint", "end", ".twenty-four-note"],
      [HAND, "New hand", "start", ".twenty-four-places"],
      ["puzzle=queens&mode=play&n=8", "Hint", "start", "[part=board]"],
      ["puzzle=flip&mode=play&row=++++++", "Hint", "start", ".flip-status"],
    ]) {
      await open(page, link);
      await button(page, name).evaluate((button, block) => button.scrollIntoView({ block }), block);
      await button(page, name).click();
      await ready(page);
      await eventually(async () => {
        const { y, height } = await page.locator(answer).boundingBox();
        return y > -1 && y + height < PHONE.height + 1;
      }, true);
    }
  },
  { viewport: PHONE },
);
