// The search tree as it is seen: what fits in its panel, what stays in place, and how two trees compare.
import assert from "node:assert/strict";
import { stepOf } from "./consistency.mjs";
import { eventually, open, PHONE, pageTest, seek } from "./support.mjs";

/** Replaces the figure with one of these attributes, whose trees have panels of this size. */
function show(page, attributes, [width, height]) {
  return page.evaluate(
    async ({ attributes, width, height }) => {
      const figure = document.createElement("retrace-figure");
      for (const [name, value] of Object.entries({ panels: "tree", ...attributes }))
        figure.setAttribute(name, value);
      document.querySelector("retrace-figure").replaceWith(figure);
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`[role=tree][role] { flex: none; width: ${width}px; height: ${height}px }`);
      figure.shadowRoot.adoptedStyleSheets.push(sheet);
      await figure.ready;
    },
    { attributes, width, height },
  );
}

/** Each tree's panel, shapes and labels on screen, once it has been measured. */
function trees(page) {
  return page.locator("retrace-figure").evaluate(async (figure) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const boxOf = (element) => ({ ...element.getBoundingClientRect().toJSON(), text: element.textContent });
    return [...figure.shadowRoot.querySelectorAll("[role=tree]")].map((tree) => {
      const all = (selector) => [...tree.querySelectorAll(selector)].map(boxOf).filter(({ width }) => width);
      return {
        panel: boxOf(tree),
        scale: tree.querySelector("[role=treeitem]").getScreenCTM().a,
        shapes: all("[role=treeitem] :is(path, circle)"),
        labels: all("[role=treeitem] text"),
        current: all("[aria-current] > path"),
        folds: all(".fold"),
      };
    });
  });
}

const isInside = (box, panel) =>
  box.left >= panel.left - 0.5 &&
  box.right <= panel.right + 0.5 &&
  box.top >= panel.top - 0.5 &&
  box.bottom <= panel.bottom + 0.5;

/** A line of text is taller than its letters, so lines may touch by a little. */
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;

async function drag(page, across, down) {
  const { x, y } = await page.getByRole("tree").boundingBox();
  await page.mouse.move(x + 8, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + 8 + across, y + 8 + down, { steps: 3 });
  await page.mouse.up();
}

const STILL = { reducedMotion: "reduce" };
const LAPTOP = [500, 290];
const COMPARED = [370, 330];

pageTest(
  "a small tree fits its panel whole, with legible labels that never overlap",
  async (page) => {
    await open(page, "puzzle=queens&n=4", "embed.html");
    const cases = [
      [{ puzzle: "queens", n: 4 }, 50, ["a4", "b4", "d3", "a2", "c1"]],
      [{ puzzle: "permutations", text: "abc" }, 20, ["ab", "abc", "cba"]],
      [{ puzzle: "parentheses", n: 3 }, 32, ["(()", "((()))", "()()()"]],
      [{ puzzle: "coins", amount: 6, coins: "1,2,5" }, 40, ["[5,1]"]],
      [{ puzzle: "flip", row: "++++++" }, 12, ["--++++", "++--++"]],
      [{ puzzle: "permutations", text: "abcd" }, 80, ["d"]],
      [{ puzzle: "queens", n: 5 }, 200, ["a5", "e5"]],
      [{ puzzle: "twenty-four", cards: "2 3 4" }, 200, []],
    ];
    for (const [attributes, middle, wanted] of cases) {
      for (const size of [LAPTOP, [420, 350], [302, 160]]) {
        await show(page, attributes, size);
        for (const step of [middle, "end"]) {
          await seek(page, step);
          const [{ panel, scale, shapes, labels, folds }] = await trees(page);
          const where = `${JSON.stringify(attributes)} at ${step} in ${size}`;
          assert.deepEqual(folds, [], where);
          assert.ok(scale >= 0.85, where);
          assert.deepEqual(
            [...shapes, ...labels].filter((box) => !isInside(box, panel)),
            [],
            where,
          );
          const clashes = labels.flatMap((a, index) =>
            labels.slice(0, index).flatMap((b) => (overlap(a, b) ? `${a.text} and ${b.text}` : [])),
          );
          assert.deepEqual(clashes, [], where);
          if (step !== "end") continue;
          assert.deepEqual(
            wanted.filter((label) => !labels.some(({ text }) => text === label)),
            [],
            where,
          );
          const width =
            Math.max(...shapes.map(({ right }) => right)) - Math.min(...shapes.map(({ left }) => left));
          assert.ok(width > 0.6 * panel.width, where);
        }
      }
    }
  },
  STILL,
);

pageTest(
  "a label that has no room is shown at its step, and on zooming in",
  async (page) => {
    await open(page, "puzzle=queens&n=4", "embed.html");
    await show(page, { puzzle: "queens", n: 4 }, [310, 190]);
    for (let prune = 1; prune <= 44; prune++) {
      await seek(page, `prune:${prune}`);
      assert.match(await page.locator("[role=treeitem][aria-current] text").textContent(), /^[a-d][1-3]$/);
    }
    await seek(page, "end");
    const labels = async () => (await trees(page))[0].labels.length;
    assert.ok((await labels()) < 16 + 44);
    await page.getByRole("button", { name: "Zoom in" }).click();
    await eventually(labels, 16 + 44);
  },
  STILL,
);

pageTest(
  "every cutoff can be clicked, and marks the move that won",
  async (page) => {
    // On ++++, a flip at 0 is beaten by the last move there is, at 2. A flip at 1 wins.
    await open(page, "puzzle=flip&row=++++&step=end");
    const names = (pattern) =>
      page
        .getByRole("treeitem", { name: pattern })
        .evaluateAll((items) => items.map((item) => item.textContent));
    assert.deepEqual(
      (await names(/winning/)).map((name) => name[0]),
      ["2", "1"],
    );
    assert.equal(await page.locator("[role=treeitem] .tick").count(), 2);
    const cutoffs = page.locator("[role=treeitem].cutoff");
    for (const [index, step] of [
      [1, 8],
      [0, 4],
    ]) {
      await cutoffs.nth(index).click();
      await eventually(() => stepOf(page), step);
    }
    await seek(page, 3);
    assert.deepEqual(await names(/winning/), []);

    await seek(page, "end");
    await page.getByRole("tree").focus();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await eventually(() => stepOf(page), 4);
  },
  STILL,
);

pageTest(
  "after a pan or a zoom, a clicked node stays under the pointer",
  async (page) => {
    const zoom = () => page.getByRole("button", { name: "Zoom out" }).click();
    const fit = () => page.getByRole("button", { name: "Fit the whole tree" }).click();
    for (const move of [() => drag(page, 40, 150), zoom, fit]) {
      await open(page, "puzzle=queens&n=8&step=solution:1");
      await move();
      const id = await page.getByRole("treeitem", { name: /^c7, folded/ }).getAttribute("id");
      const item = page.locator(`#${id}`);
      const clickOn = async (part, read, expected) => {
        const before = await item.locator("> .node").boundingBox();
        const { x, y, width, height } = await item.locator(part).boundingBox();
        const pointer = [x + width / 2, y + height / 2];
        await page.mouse.click(...pointer);
        await eventually(read, expected);
        const after = await item.locator("> .node").boundingBox();
        assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 1, part);
        const under = (item, pointer) => item.contains(item.getRootNode().elementFromPoint(...pointer));
        assert.ok(await item.evaluate(under, pointer), part);
      };
      const expanded = () => item.getAttribute("aria-expanded");
      await clickOn(".fold", expanded, "true");
      await clickOn(".handle", expanded, "false");
      await clickOn("> .node", () => stepOf(page), Number(id.replace("item-", "")));
    }
  },
  STILL,
);

pageTest(
  "a jump brings the current node back into a view that was dragged away",
  async (page) => {
    const press = (name) => () => page.getByRole("button", { name }).click();
    const isInView = async () => {
      const [{ panel, current }] = await trees(page);
      return isInside(current[0], panel);
    };
    const jumps = [
      press("Next solution"),
      press("First step"),
      press("Last step"),
      () => page.getByRole("slider").fill("40"),
      () => seek(page, 40),
    ];
    for (const n of [4, 8]) {
      await open(page, `puzzle=queens&n=${n}&step=20`);
      for (const jump of jumps) {
        await drag(page, 600, 400);
        await eventually(isInView, false);
        await jump();
        await eventually(isInView, true);
      }
    }
  },
  STILL,
);

pageTest(
  "a tree that was behind another tab comes back on the current node",
  async (page) => {
    await open(page, "puzzle=queens&n=8&step=20", "embed.html");
    await drag(page, 250, 100);
    await page.getByRole("tab", { name: "Code" }).click();
    await page.getByRole("tree").waitFor({ state: "detached" });
    await seek(page, "solution:47");
    await page.getByRole("tab", { name: "Tree" }).click();
    await page.getByRole("tree").waitFor();
    const [{ panel, current }] = await trees(page);
    assert.ok(isInside(current[0], panel));
  },
  { ...STILL, viewport: PHONE },
);

pageTest(
  "a swipe that scrolls the page leaves Follow on, and a sideways one pans",
  async (page) => {
    await open(page, "puzzle=queens&n=8&step=solution:1&panels=tree");
    const touches = await page.context().newCDPSession(page);
    const swipe = async (across, down) => {
      const { x, y, width, height } = await page.getByRole("tree").boundingBox();
      const at = (part) => [{ x: x + width / 2 + across * part, y: y + height / 2 + down * part }];
      await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (let move = 1; move <= 12; move++)
        await touches.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(move / 12) });
      // A finger that rests before it lifts flings nothing, so the tree stays where it is.
      const timestamp = Date.now() / 1000 + 1;
      await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    };
    const follows = () =>
      page.getByRole("button", { name: "Follow the current node" }).getAttribute("aria-pressed");
    const camera = () => page.locator(".viewport > svg > g").getAttribute("style");
    await trees(page);
    const before = await camera();
    await swipe(6, -84);
    await eventually(() => page.evaluate(() => scrollY > 0), true);
    await eventually(async () => [await follows(), await camera()], ["true", before]);
    await swipe(100, 0);
    await eventually(follows, "false");
  },
  { ...STILL, viewport: PHONE, hasTouch: true, isMobile: true },
);

pageTest(
  "compared trees have one scale, and the cheaper search looks smaller",
  async (page) => {
    await open(page, "puzzle=queens&n=4", "embed.html");
    // The cheaper strategy is first.
    const comparisons = [
      { puzzle: "coins", amount: 100, strategy: "memo", compare: "recursion" },
      { puzzle: "flip", row: "+".repeat(15), strategy: "memo", compare: "minimax" },
      { puzzle: "parentheses", n: 8, compare: "brute" },
      { puzzle: "parentheses", n: 3, compare: "brute" },
      { puzzle: "permutations", text: "banana", compare: "naive" },
      { puzzle: "queens", n: 4, compare: "brute" },
      { puzzle: "queens", n: 6, strategy: "forward", compare: "backtrack" },
      { puzzle: "twenty-four", cards: "4 1 8 7", compare: "orders" },
    ];
    const area = (boxes) => boxes.reduce((sum, { width, height }) => sum + width * height, 0);
    for (const attributes of comparisons) {
      for (const size of [COMPARED, [170, 150]]) {
        const where = `${JSON.stringify(attributes)} in ${size}`;
        await show(page, attributes, size);
        for (const step of ["end", 0, 300]) {
          await seek(page, step);
          const lanes = await trees(page);
          const [cheap, dear] = lanes;
          assert.equal(cheap.scale, dear.scale, where);
          for (const { current, panel } of lanes)
            assert.ok(
              current.every((box) => isInside(box, panel)),
              where,
            );
          if (step !== "end") continue;
          assert.equal(cheap.folds.length > 0, dear.folds.length > 0, where);
          const drawn = cheap.folds.length ? "folds" : "shapes";
          assert.ok(area(cheap[drawn]) < area(dear[drawn]), where);
          const bottomOf = ({ shapes, panel }) => Math.max(...shapes.map(({ bottom }) => bottom)) - panel.top;
          assert.ok(bottomOf(cheap) <= bottomOf(dear) + 0.5, where);
          if (size !== COMPARED) continue;
          const widthOf = ({ shapes }) =>
            Math.max(...shapes.map(({ right }) => right)) - Math.min(...shapes.map(({ left }) => left));
          assert.ok(widthOf(cheap) <= widthOf(dear) + 0.5, where);
          for (const { shapes, panel } of lanes)
            assert.ok(
              shapes.every((box) => isInside(box, panel)),
              where,
            );
        }
      }
    }
  },
  STILL,
);

pageTest("a tree that was a blur has all its items again at rest", async (page) => {
  await open(page, "puzzle=queens&n=11&step=1&speed=100000&loop");
  const items = () =>
    page.getByRole("treeitem").evaluateAll((items) => items.map((item) => item.id + item.textContent));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator(".sketch").waitFor({ state: "attached" });
  await page.getByRole("button", { name: "Pause" }).click();
  await eventually(() => page.locator(".sketch").count(), 0);
  const step = await stepOf(page);
  await seek(page, step);
  const rested = await items();
  await open(page, `puzzle=queens&n=11&step=${step}`);
  assert.deepEqual(rested, await items());
});

pageTest("a tree does not glide into its first place", async (page) => {
  await page.addInitScript(() => {
    const { attachShadow } = Element.prototype;
    window.glides = [];
    Element.prototype.attachShadow = function (options) {
      const root = attachShadow.call(this, options);
      root.addEventListener(
        "transitionrun",
        ({ target }) => target.matches(".glides") && window.glides.push(1),
      );
      return root;
    };
  });
  await open(page, "puzzle=queens&n=9&step=end");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  assert.deepEqual(await page.evaluate(() => window.glides), []);
});
