// Whether every panel on screen shows the same step of the search that the attributes describe.
import assert from "node:assert/strict";
import { init, trace } from "../../dist/retrace.js";
import { puzzleNamed } from "../puzzles/all.mjs";

await init();

export function stepOf(page) {
  return page.locator("retrace-figure").evaluate((figure) => figure.step);
}

/** Reads the first lane in one go, so that it can be done while the figure plays. */
function readScreen(figure) {
  const lane = figure.shadowRoot.querySelector(".lane");
  const all = (selector) => [...lane.querySelectorAll(selector)];
  return {
    attributes: Object.fromEntries([...figure.attributes].map(({ name, value }) => [name, value])),
    step: figure.step,
    position: figure.shadowRoot.querySelector(".position > span").textContent,
    counters: all("[part=counters] b").map((counter) => Number(counter.textContent.replaceAll(",", ""))),
    stack:
      lane.querySelector("[part=stack] ol") &&
      all("[part=stack] li:not(.left) code").map((call) => call.textContent),
    currentNode:
      lane.querySelector("[role=tree]") &&
      all("[role=treeitem][aria-current]").map((item) => Number(item.dataset.step)),
    litLines: lane.querySelector("[part=code] .listing") && all("[part=code] [aria-current]").length,
    board: lane.querySelector("[part=board] svg").getAttribute("aria-label"),
    sentence: lane.querySelector("[part=sentence]").textContent,
  };
}

/** What a figure that has never shown anything else draws for the same step. */
async function readFreshFigure(figure, { attributes, step }) {
  const fresh = document.createElement("retrace-figure");
  const { autoplay: _, range: __, ...still } = attributes;
  for (const [name, value] of Object.entries({ ...still, step })) fresh.setAttribute(name, value);
  // Out of sight it does no work in the background, which would start at no set time.
  fresh.style.translate = "-200vw";
  figure.ownerDocument.body.append(fresh);
  await (window.lockstep?.until(fresh.ready) ?? fresh.ready);
  const board = fresh.shadowRoot.querySelector("[part=board] svg").getAttribute("aria-label");
  const sentence = fresh.shadowRoot.querySelector("[part=sentence]").textContent;
  fresh.remove();
  return { board, sentence };
}

export async function assertConsistent(page) {
  const figure = await page.locator("retrace-figure").elementHandle();
  const screen = await figure.evaluate(readScreen);
  const { attributes, step } = screen;
  const puzzle = puzzleNamed(attributes.puzzle);
  const names = ["puzzle", "strategy", ...puzzle.parameters];
  const run = trace(Object.fromEntries(names.map((name) => [name, attributes[name]])));
  // The shorter of two compared runs waits at its end.
  const expected = run.at(attributes.compare ? Math.min(step, run.length() - 1) : step);
  run.free();

  const context = JSON.stringify(screen);
  assert.equal(Number(/[\d,]+/.exec(screen.position)[0].replaceAll(",", "")), step, context);
  const counters = Object.values(expected.counts).slice(0, puzzle.counters);
  if (expected.event.kind !== "fill") assert.deepEqual(screen.counters, counters, context);
  if (screen.stack)
    assert.deepEqual(
      screen.stack,
      expected.stack.map(({ call }) => call),
      context,
    );
  if (screen.currentNode)
    assert.ok([expected.step, expected.focus.id].includes(screen.currentNode[0]), context);
  if (screen.litLines !== null) assert.ok(screen.litLines >= 1, context);
  assert.deepEqual(
    { board: screen.board, sentence: screen.sentence },
    await figure.evaluate(readFreshFigure, screen),
  );
}
