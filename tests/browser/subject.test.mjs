// Share, Embed and Export speak of one figure, whatever is typed in the page or left in its link.
import assert from "node:assert/strict";
import { button, save } from "./dialogs.mjs";
import { eventually, open, pageTest, server } from "./support.mjs";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
/** Sixteen queens take far longer than any test to get here. */
const FAR = 900_000_000;

const snippetOf = (page) => page.getByRole("textbox", { name: "Snippet" }).inputValue();
const panelsOf = (page) => page.getByRole("group", { name: "Panels" }).locator("label").allInnerTexts();

/** The attributes of the first figure in some HTML, written as a link. */
function linkIn(html) {
  const [, attributes] = /<div><retrace-figure ([^>]*)>/.exec(html);
  const pairs = [...attributes.matchAll(/(\w+)="([^"]*)"/g)].filter(([, name]) => name !== "lang");
  return pairs.map(([, name, value]) => `${name}=${value}`).join("&");
}

async function sharedLink(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, "Share").click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), /#/);
  return decodeURIComponent((await page.evaluate(() => navigator.clipboard.readText())).split("#")[1]);
}

async function assertAllSay(page, expected) {
  assert.equal(await sharedLink(page), expected);
  await button(page, "Embed").click();
  assert.equal(linkIn(await snippetOf(page)), expected);
  await button(page, "Close").first().click();
  await button(page, "Export").click();
  assert.equal(linkIn(String((await save(page, "HTML file")).bytes)), expected);
  await button(page, "Close").click();
}

async function mistype(scope, name, text) {
  await scope.locator(`input[name=${name}]`).fill(text);
  await scope.locator("[role=alert] .problem").waitFor();
}

pageTest(
  "with a bad input typed, all three use the last good figure",
  async (page) => {
    for (const link of [
      "puzzle=queens&n=6&moves=b6 d5&mode=play",
      "puzzle=queens&n=6&from=2&mode=solve",
      "puzzle=queens&n=6&strategy=forward&step=22&range=10..40",
    ]) {
      await open(page, link);
      await mistype(page, "n", "6x");
      await assertAllSay(page, link);
    }
    await page.getByRole("button", { name: "Step forward" }).click();
    await eventually(() => page.locator(".position").innerText(), /23/);
    await button(page, "Export").click();
    assert.equal((await save(page, "SVG")).name, "queens-step-23.svg");
  },
  CLIPBOARD,
);

pageTest(
  "a step that is still being sought is the one shared",
  async (page) => {
    await page.goto(`${server.url}index.html#puzzle=queens&n=16&step=${FAR}`);
    await page.locator("[part=sentence]").waitFor();
    await assertAllSay(page, `puzzle=queens&n=16&step=${FAR}`);
    await page.getByRole("button", { name: "Cancel" }).click();
    assert.equal(await sharedLink(page), "puzzle=queens&n=16");
    await page.locator("[part=frame]").press("End");
    assert.equal(await sharedLink(page), "puzzle=queens&n=16&step=end");
    assert.match(await page.locator(".toast").textContent(), /^Link copied/);
    await mistype(page, "n", "16x");
    assert.match(await sharedLink(page), /^puzzle=queens&n=16(&|$)/);
  },
  CLIPBOARD,
);

pageTest(
  "only what the puzzle and the mode use is passed on",
  async (page) => {
    const strays = "n=6&from=2&moves=b6&grouped=1&row=++&strategy=forward&speed=10&panels=board table";
    for (const [mode, expected] of [
      ["watch", "puzzle=queens&n=6&mode=watch&strategy=forward&panels=board&speed=10"],
      ["solve", "puzzle=queens&n=6&from=2&grouped=1&mode=solve"],
      ["play", "puzzle=queens&n=6&moves=b6&mode=play"],
    ]) {
      await open(page, `puzzle=queens&mode=${mode}&${strays}`);
      await assertAllSay(page, expected);
    }
    await open(page, "puzzle=queens&n=6&step=5&range=soon&speed=fast");
    assert.equal(await sharedLink(page), "puzzle=queens&n=6&step=5");
  },
  CLIPBOARD,
);

pageTest("Embed offers the panels that the strategy has, and each tick shows one", async (page) => {
  await open(page, "puzzle=coins&amount=30&strategy=recursion");
  await button(page, "Embed").click();
  await page.getByLabel("Show the inputs").check();
  const preview = page.locator("dialog retrace-figure");
  await preview.getByRole("button", { name: "Options" }).click();
  for (const [strategy, names] of [
    ["recursion", ["Picture", "Tree", "Code", "Variables", "Results", "Stack"]],
    ["memo", ["Picture", "Tree", "Code", "Variables", "Results", "Stack", "Table"]],
    ["table", ["Picture", "Code", "Variables", "Table"]],
  ]) {
    await preview.getByLabel("Strategy").selectOption(strategy);
    await eventually(() => panelsOf(page), names);
    const parts = preview.locator(".panels [part]");
    await eventually(() => parts.count(), names.length);
  }
  await page.getByRole("checkbox", { name: "Table" }).uncheck();
  await eventually(() => preview.locator("[part=table]").count(), 0);
  await mistype(preview, "amount", "lots");
  await eventually(
    async () => linkIn(await snippetOf(page)),
    /amount=30&strategy=table&panels=board code variables$/,
  );
});

pageTest("a new range leaves “Open at” alone, and says if it lies outside", async (page) => {
  await open(page, "puzzle=queens&n=6&step=22");
  await button(page, "Embed").click();
  await page.getByLabel("From step").fill("30");
  await page.getByText("is outside this range").waitFor();
  await page.getByLabel("From step").fill("3");
  await page.getByText("is outside this range").waitFor({ state: "detached" });
  assert.equal(await page.getByLabel("Open at").inputValue(), "22");
  assert.equal(linkIn(await snippetOf(page)), "puzzle=queens&n=6&step=22&range=3..");
});
