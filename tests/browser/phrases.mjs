// What a reader sees after tapping a phrase, judged by what the browser finds at points of the screen.
import assert from "node:assert/strict";
import { eventually } from "./support.mjs";

/** Runs in the page. The selectors that match nothing in the figure, or something that is cut off or covered. */
export function unseenOf(figure, selectors) {
  const root = figure.shadowRoot;
  const isSeen = (part) => {
    const { top, right, bottom, left, height } = part.getBoundingClientRect();
    const middle = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      [middle[0], top + 2],
      [middle[0], bottom - 2],
      [left + 6, middle[1]],
      [right - 6, middle[1]],
    ];
    const isInFigure = (point) =>
      root.querySelector("[part~=frame]").contains(root.elementFromPoint(...point));
    const least = part.matches(".panel") ? 80 : 15;
    return height >= least && edges.every(isInFigure) && part.contains(root.elementFromPoint(...middle));
  };
  return selectors.filter((selector) => {
    const parts = [...root.querySelectorAll(selector)];
    return !parts.length || !parts.every(isSeen);
  });
}

/** What must be seen of a figure with these settings. */
function subjectOf({ mode = "watch", show, compare, step }) {
  if (mode !== "watch") return [".pane:first-child > :first-child", ".answer"];
  const isVerdict = show === "verdict" || (!show && compare && step === "end");
  return [`[part~=${isVerdict ? "comparison" : (show ?? "board")}]`, "[part~=sentence]"];
}

export const topOf = (element) =>
  element.evaluate((element) => Math.round(element.getBoundingClientRect().top));
export const isDocked = (figure) =>
  figure.evaluate(({ shadowRoot }) => !!shadowRoot.querySelector(":popover-open"));

/** Scrolls a phrase towards a height on the screen, as a reader would who has closed any dock, and taps it. Gives where it was. */
export async function tap(phrase, height) {
  const { x, y, top } = await phrase.evaluate(async (phrase, height) => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    await Promise.all([...document.querySelectorAll("retrace-figure")].map(({ ready }) => ready));
    await new Promise(requestAnimationFrame);
    scrollBy({ top: phrase.getBoundingClientRect().top - height, behavior: "instant" });
    const line = phrase.getClientRects()[0];
    return {
      x: line.x + line.width / 2,
      y: line.y + line.height / 2,
      top: phrase.getBoundingClientRect().top,
    };
  }, height);
  await phrase.page().mouse.click(x, y);
  return top;
}

/** The phrase is still at `top` and uncovered, and its subject is seen. */
export async function assertShownBeside(phrase, figure, top) {
  const settings = await figure.evaluate(async (figure) => {
    await figure.ready;
    return Object.fromEntries([...figure.attributes].map(({ name, value }) => [name, value]));
  });
  const words = await phrase.textContent();
  await eventually(async () => [words, await figure.evaluate(unseenOf, subjectOf(settings))], [words, []]);
  const { moved, isCovered } = await phrase.evaluate(
    (phrase, top) => ({
      moved: Math.abs(phrase.getBoundingClientRect().top - top),
      isCovered: [...phrase.getClientRects()].some(
        ({ x, y, width, height }) =>
          !phrase.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
      ),
    }),
    top,
  );
  assert.ok(moved <= 1, `“${words}” moved by ${moved} px`);
  assert.ok(!isCovered, `“${words}” is covered`);
}
