// The Watch stage, whatever the puzzle: controls, panels, and never a stale picture.
import assert from "node:assert/strict";
import { init, trace } from "../../dist/retrace.js";
import { assertConsistent, stepOf } from "./consistency.mjs";
import { eventually, open, PHONE, pageTest, ready, seek, sentence } from "./support.mjs";

await init();
const six = trace({ puzzle: "queens", n: 6 });
const button = (page, name) => page.locator("[part=controls]").getByRole("button", { name, exact: true });
const returnOf = (run, id) => {
  for (let step = id; ; step++) if (run.at(step).stack.length < run.at(id).stack.length) return step;
};

pageTest("buttons and keys make the same moves", async (page) => {
  const [first, second] = [six.at("solution:1"), six.at("solution:2")];
  const pruneAfter = six.at(`prune:${first.counts.pruned + 1}`).step;
  const moves = [
    ["Step forward", "ArrowRight", 1],
    ["Step over this subtree", "o", returnOf(six, 1)],
    ["Next solution", "s", first.step],
    ["Next solution", "s", second.step],
    ["Previous solution", "Shift+S", first.step],
    ["Next prune", "p", pruneAfter],
    ["Previous prune", "Shift+P", six.at(`prune:${first.counts.pruned}`).step],
    ["Step out of this call", "u", returnOf(six, first.stack.at(-2).id)],
    ["Last step", "End", six.length() - 1],
    ["Step back", "ArrowLeft", six.length() - 2],
    ["First step", "Home", 0],
  ];
  await open(page, "puzzle=queens&n=6");
  for (const [name, , step] of moves) {
    await button(page, name).click();
    await eventually(() => stepOf(page), step);
  }
  for (const [, key, step] of moves) {
    await page.keyboard.press(key);
    await eventually(() => stepOf(page), step);
  }
});

pageTest("quick presses all count, and one with nowhere to go says so", async (page) => {
  await open(page, "puzzle=queens&n=6");
  await button(page, "Step forward").evaluate((forward) => {
    for (let press = 0; press < 9; press++) forward.click();
  });
  await eventually(() => stepOf(page), 9);
  await button(page, "Previous solution").click();
  await eventually(() => page.locator(".aside").textContent(), /no earlier solution/);
  assert.equal(await stepOf(page), 9);
});

pageTest("it plays to the end and stops, and announces only where it stops", async (page) => {
  await open(page, "puzzle=queens&n=6&speed=1000");
  const announced = page.locator("retrace-figure [role=status]").last();
  await announced.evaluate((region) => {
    window.announcements = 0;
    new MutationObserver(() => window.announcements++).observe(region, {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });
  await button(page, "Play").click();
  await eventually(() => stepOf(page), six.length() - 1);
  await button(page, "Play").waitFor();
  assert.equal(await announced.textContent(), await sentence(page));
  assert.equal(await page.evaluate(() => window.announcements), 1);
});

pageTest("a step that does not exist leads to the nearest, and says so", async (page) => {
  for (const [step, nearest] of [
    ["99999", six.length() - 1],
    ["solution:9", six.at("solution:4").step],
    ["-3", 0],
  ]) {
    await open(page, `puzzle=queens&n=6&step=${step}`);
    assert.equal(await stepOf(page), nearest);
    assert.match(await page.locator(".aside").textContent(), new RegExp(`no step “${step}”`));
  }
});

pageTest("a long search shows its first step while the slider grows", async (page) => {
  await open(page, "puzzle=queens&n=16");
  const length = async () => Number(await page.getByRole("slider").getAttribute("max"));
  const early = await length();
  assert.match(await page.locator(".position").textContent(), /\+/);
  await eventually(async () => (await length()) > early, true);
  await seek(page, 3_000_000);
  await assertConsistent(page);
});

pageTest("changing input, strategy or speed in mid-play never mixes two searches", async (page) => {
  await open(page, "puzzle=queens&n=8&speed=100");
  await button(page, "Play").click();
  const field = page.locator("input[name=n]");
  for (const change of [
    () => field.fill("12"),
    () => page.getByLabel("Strategy", { exact: true }).selectOption("forward"),
    () => page.getByLabel("Speed").selectOption("1000"),
    () => field.fill("").then(() => field.pressSequentially("10")),
    () => page.getByLabel("Strategy", { exact: true }).selectOption("brute"),
  ]) {
    await change();
    await ready(page);
    await eventually(async () => (await stepOf(page)) > 0, true);
    await assertConsistent(page);
  }
  await button(page, "Pause").click();
  await button(page, "First step").click();
  await eventually(() => stepOf(page), 0);
  await assertConsistent(page);
});

pageTest("a wild drag of the scrubber on 12-Queens ends on the step where it was let go", async (page) => {
  await open(page, "puzzle=queens&n=12&step=end");
  const slider = page.getByRole("slider");
  await slider.evaluate((input) =>
    input.addEventListener("input", () => Object.assign(window, { asked: input.valueAsNumber })),
  );
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  for (let move = 1; move <= 60; move++) {
    await page.mouse.move(x + width * ((move * 0.618) % 1), y + height / 2);
    if (move % 15 === 0) await assertConsistent(page);
  }
  await page.mouse.up();
  await eventually(() => stepOf(page), await page.evaluate(() => window.asked));
  await assertConsistent(page);
  assert.ok((await page.getByRole("treeitem").count()) <= 1 + 12 * 12);
});

pageTest("a small tree is whole, grows with the steps, and its nodes stay put", async (page) => {
  await open(page, "puzzle=queens&n=4&step=20");
  const places = () =>
    page.getByRole("treeitem").evaluateAll((items) => items.map((item) => item.getAttribute("transform")));
  await eventually(() => page.locator(".viewport > svg > g").getAttribute("style"), /translate\([1-9]/);
  await seek(page, 21);
  const early = await places();
  await seek(page, "end");
  const all = await places();
  assert.equal(all.length, 17 + 44);
  assert.deepEqual(all.slice(0, early.length), early);
  await page.locator("#item-1 > .node").click();
  await eventually(() => stepOf(page), 1);
});

pageTest("a large tree folds, opens, pans and zooms, by mouse and by keyboard", async (page) => {
  // Playwright scrolls the page when it must try a click again, so the figure should have no room to move.
  await open(page, "puzzle=queens&n=9&step=end", "embed.html");
  const items = page.getByRole("treeitem");
  assert.equal(await items.count(), 10);
  await page.locator("#item-1 .fold").click();
  await eventually(() => items.count(), 19);
  await page.locator("#item-1 [data-fold]").click();
  await eventually(() => items.count(), 10);

  const camera = () => page.locator(".viewport > svg > g").getAttribute("style");
  const followed = await camera();
  const { x, y } = await page.getByRole("tree").boundingBox();
  await page.mouse.move(x + 40, y + 150);
  await page.mouse.down();
  await page.mouse.move(x + 140, y + 170, { steps: 3 });
  await page.mouse.up();
  const panned = await camera();
  await page.getByRole("button", { name: "Zoom in" }).click();
  assert.equal(new Set([followed, panned, await camera()]).size, 3);
  await page.getByRole("button", { name: "Follow the current node" }).click();
  assert.equal(await camera(), followed);

  await page.getByRole("tree").focus();
  for (const key of ["ArrowUp", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await eventually(() => stepOf(page), returnOf(trace({ puzzle: "queens", n: 9 }), 1) + 1);
});

pageTest("a memo hit links to where its value was worked out", async (page) => {
  const run = trace({ puzzle: "flip", row: "++++++++" });
  const hit = Array.from({ length: run.length() }, (_, step) => run.at(step)).find(
    ({ event }) => event.kind === "memo",
  );
  await open(page, `puzzle=flip&row=++++++++&step=${hit.step}`);
  const [, x, y] = /translate\((\S+) (\S+)\)/.exec(
    await page.locator(`#item-${hit.event.source}`).getAttribute("transform"),
  );
  assert.ok((await page.locator(".memo-link.lit").getAttribute("d")).endsWith(` ${x} ${y}`));
  assert.equal(await page.locator("[part=table] [aria-current] code").textContent(), hit.focus.call);
});

pageTest(
  "each language lights one line, a click runs to a line, and the copy has no anchors",
  async (page) => {
    await open(page, "puzzle=queens&n=6&step=solution:1");
    const lit = page.locator("[part=code] [aria-current]");
    for (const [language, sign] of Object.entries({
      python: "def ",
      javascript: "function ",
      java: "class ",
      cpp: "#include",
      rust: "fn ",
    })) {
      await page.getByLabel("Programming language").selectOption(language);
      await eventually(async () => (await page.locator(".listing").textContent()).includes(sign), true);
      assert.equal(await lit.count(), 1);
    }
    await lit.click();
    await eventually(() => stepOf(page), six.at("solution:2").step);
    await page.locator("[part=code] .copy").click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText()), /^[^@]*fn main\(\)[^@]*$/);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("the code has the figure's input in it, or says which parameter it lacks", async (page) => {
  const listing = () => page.locator("[part=code]").textContent();
  for (const [link, code, lacking] of [
    ["puzzle=queens&n=8", /n = 8/],
    ["puzzle=queens&n=8&given=b4", /n = 8/, "Given"],
    ["puzzle=parentheses&n=5", /n = 5/],
    ["puzzle=flip&row=++-+++", /list\("\+\+-\+\+\+"\)/],
    ["puzzle=coins&amount=9&coins=5,2,2&strategy=table", /count\(\[2, 5\], 9\)/],
    ["puzzle=twenty-four&cards=24,K,1&target=10", /== 10:.*\[24, 13, 1\]/s],
    ["puzzle=twenty-four&cards=1,2,3&strategy=orders", /\[3, 3, 8, 8\]/, "Cards"],
    ["puzzle=twenty-four&cards=9999,9999,9999,9999", /\[3, 3, 8, 8\]/, "Cards"],
    [`puzzle=permutations&strategy=naive&text=${encodeURIComponent('<b>"# @')}`, /"<b>\\"# @"/],
    ["puzzle=permutations&text=中文", /"aab"/, "Text"],
  ]) {
    await open(page, link);
    assert.match(await listing(), code);
    assert.equal(/figure’s “(.+)”/.exec(await listing())?.[1], lacking, link);
  }
  await page.locator("input[name=text]").fill("xy");
  await eventually(listing, /^[^’]*sorted\("xy"\)/);
});

pageTest("the tree tells a repeat from a new solution", async (page) => {
  await open(page, "puzzle=permutations&text=aab&strategy=naive&step=end");
  const kinds = await page
    .locator(".item:is(.solution, .repeat)")
    .evaluateAll((items) => items.map((item) => item.classList[1]));
  // aab, aba, aab, aba, baa, baa
  assert.deepEqual(kinds, ["solution", "solution", "repeat", "repeat", "solution", "repeat"]);
});

pageTest("compare shows both searches, their nodes by depth, and what was saved", async (page) => {
  await open(page, "puzzle=queens&n=4&compare=brute&step=end");
  assert.equal(await page.locator("[part=board]").count(), 2);
  // 1 + 4 + 16 + 64 + 256 boards, against the 17 of OEIS A319283.
  assert.match(
    await page.locator("[part=comparison] p").textContent(),
    /17 nodes .* 341\. It saves 324, or 95%/,
  );
  assert.match(
    await page.locator("[part=comparison] svg").getAttribute("aria-label"),
    /1, 4, 6, 4, 2; .*1, 4, 16, 64, 256/,
  );
});

pageTest("a range bounds the controls, and loops", async (page) => {
  await open(page, "puzzle=queens&n=6&range=40..solution:1");
  assert.equal(await stepOf(page), 40);
  await button(page, "Last step").click();
  await eventually(() => stepOf(page), six.at("solution:1").step);

  await open(page, "puzzle=queens&n=6&range=40..43&loop&autoplay&speed=30");
  const seen = await page.locator("retrace-figure").evaluate(async (figure) => {
    const steps = [];
    while (!(steps.includes(43) && steps.at(-1) === 40)) {
      steps.push(
        await new Promise((resolve) =>
          figure.addEventListener("retrace-step", () => resolve(figure.step), { once: true }),
        ),
      );
    }
    return steps;
  });
  assert.ok(
    seen.every((step) => step >= 40 && step <= 43),
    String(seen),
  );
});

pageTest(
  "it works by touch",
  async (page) => {
    await open(page, "puzzle=queens&n=6");
    await button(page, "Next solution").tap();
    await eventually(() => stepOf(page), six.at("solution:1").step);
    await page.getByRole("slider").tap();
    await eventually(async () => Math.abs((await stepOf(page)) - six.length() / 2) < 20, true);
  },
  { viewport: PHONE, hasTouch: true, isMobile: true },
);
