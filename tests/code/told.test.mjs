// What a reader sees of a recorded step, and of the lesson.
import assert from "node:assert/strict";
import { eventually, open, PHONE, pageTest, ready, seek, sentence } from "../browser/support.mjs";
import { linkOf, messagesOn, PAIR } from "./bench.mjs";

const litOn = (page) =>
  page
    .locator("[part=code] [aria-current=step]")
    .evaluateAll((lines) => lines.map((line) => `${line.classList[1]} ${line.textContent.trim()}`));

pageTest("a choice and its undo are lit as such, and a click on a line runs to it", async (page) => {
  await open(page, linkOf({ ...PAIR, step: 2 }), "embed.html");
  await eventually(() => litOn(page), ["choose path.push(nums[i]);"]);
  await page.getByRole("button", { name: "path.pop();" }).click();
  await eventually(() => sentence(page), "Undo: “path.pop()”, so path = [1].");
  assert.deepEqual(await litOn(page), ["undo path.pop();"]);
  // A line that is no step stands for the next one that is.
  await page.locator(".line", { hasText: "for (let" }).click();
  await eventually(() => sentence(page), "Choose: “path.push(nums[i])”, so path = [2].");
});

pageTest(
  "on a phone, long values that look like markup stay text, and move nothing",
  async (page) => {
    const input = JSON.stringify(["<b>a</b>", `<img src=x>${"long ".repeat(60)}`, "汉字".repeat(50)]);
    await open(page, linkOf({ ...PAIR, input, step: 2 }), "embed.html");
    await eventually(() => sentence(page), /path = \["<b>a<\/b>"\]/);
    assert.ok((await page.locator("[part=board] text").allTextContents()).includes("<b>a</b>"));
    const heights = new Set();
    for (const step of [2, 3, 5, 6, 8, 9, 10, 11]) {
      await seek(page, step);
      heights.add((await page.locator("[part=sentence]").boundingBox()).height);
      assert.equal(await page.locator("retrace-figure img, [part=sentence] b").count(), 0);
    }
    assert.equal(heights.size, 1);
  },
  { viewport: PHONE },
);

pageTest("a string is coloured as one, whatever it holds", async (page) => {
  const source = `${PAIR.source}\nconst site = \`http://a\n/* b\`; // "c"`;
  await open(page, linkOf({ ...PAIR, source }), "embed.html");
  const coloured = (kind) => page.locator(`[part=code] .${kind}`).allTextContents();
  await eventually(() => coloured("comment"), ['// "c"']);
  assert.deepEqual(await coloured("literal"), ["1", "0", "`http://a", "/* b`"]);
});

pageTest("a phrase of the lesson opens its program at the step that shows the bug", async (page) => {
  await open(page, "puzzle=code");
  await page.getByRole("link", { name: "A deeper call moves it" }).click();
  await eventually(() => messagesOn(page), /The loop on line 10 never declares “i”/);
  await ready(page);
  await eventually(() => sentence(page), /path = \[1, 2\]/);
});
