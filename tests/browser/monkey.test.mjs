// A few hundred seeded random actions: no error, and never a stale picture.
import assert from "node:assert/strict";
import { puzzleNamed } from "../puzzles/all.mjs";
import { assertConsistent } from "./consistency.mjs";
import { open, pageTest, ready } from "./support.mjs";

const ACTIONS = 400;
const KEYS = [
  "ArrowRight",
  "ArrowRight",
  "ArrowLeft",
  "ArrowUp",
  "ArrowDown",
  "Home",
  "End",
  "o",
  "u",
  "s",
  "S",
  "p",
  "P",
  "+",
  "-",
  " ",
];

pageTest("a monkey cannot break the page", async (page) => {
  let seed = Number(process.env.SEED ?? 2024);
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];
  /** Acts at once on one of the elements, as an impatient reader would, without waiting for anything. */
  const onOneOf = (selector, act) =>
    page.locator(selector).evaluateAll(
      (all, [act, first, second]) => {
        const element = all[Math.floor(first * all.length)];
        const send = (type) =>
          element?.dispatchEvent(new MouseEvent(type, { bubbles: true, composed: true, cancelable: true }));
        if (act === "click") return send("click");
        if (element?.options) element.selectedIndex = Math.floor(second * element.options.length);
        else if (element) element.value = Math.floor(second * element.max);
        return send(act);
      },
      [act, random(), random()],
    );
  const type = async () => {
    const name = pick(
      await page.locator("[part=inputs] input").evaluateAll((fields) => fields.map((field) => field.name)),
    );
    await page.locator(`[part=inputs] input[name=${name}]`).evaluateAll(
      ([field], value) => {
        if (field) Object.assign(field, { value }).dispatchEvent(new Event("input"));
      },
      pick(puzzleNamed(await page.locator("retrace-figure").getAttribute("puzzle")).typed[name] ?? [""]),
    );
  };
  const press = () => page.locator(".frame").press(pick(KEYS));
  const inStage = () =>
    onOneOf(
      "[part=stage] :is(button, [role=treeitem], [role=gridcell], [role=button], [data-fold]):not(.tools *, .copy)",
      "click",
    );
  const actions = [
    () => onOneOf("header nav a", "click"),
    () => onOneOf(".examples a, article a[href^='#']", "click"),
    () => onOneOf("[part=inputs] .segments button", "click"),
    () => onOneOf(".switches button", "click"),
    () => onOneOf("retrace-figure .frame select", "change"),
    () => onOneOf(".scrubber input", "input"),
    type,
    type,
    press,
    press,
    inStage,
    inStage,
    inStage,
  ];

  await open(page, "");
  let checks = 0;
  for (let action = 1; action <= ACTIONS; action++) {
    await pick(actions)();
    if (action % 5) continue;
    await ready(page);
    const problems = await page.locator(".problem").allTextContents();
    assert.doesNotMatch(problems.join(), /unexpectedly|意外/);
    assert.doesNotMatch(await page.locator(".frame").innerText(), /undefined|NaN|\[object/);
    if (problems.length || !(await page.locator("[part=controls]").count())) continue;
    await assertConsistent(page);
    checks++;
  }
  assert.ok(checks >= 20, `only ${checks} pictures were checked`);
});
