// The string so far, under its path: "(" climbs and ")" descends.
import { nothing, svg } from "lit";
import type { ParenthesesReason, ParenthesesScene } from "#wasm";
import { mark } from "../../drawing/marks.js";
import type { Messages } from "../../messages/index.js";
import type { Picture, Step } from "../puzzle.js";

type ParenthesesStep = Step<ParenthesesScene, ParenthesesReason>;

const CELL = 40;

function heightOf(text: string): number {
  return [...text].reduce((height, sign) => height + (sign === "(" ? 1 : -1), 0);
}

export function picture({ focus, event, strategy }: ParenthesesStep, messages: Messages): Picture {
  const { n, text } = focus.scene;
  const reach = strategy === "brute" ? 2 * n : n + 1;
  const depth = strategy === "brute" ? 2 * n : 1;
  const rise = strategy === "brute" ? CELL / 3 : CELL;
  const x = (index: number) => CELL / 2 + index * CELL;
  const y = (height: number) => CELL / 2 + (reach - height) * rise;
  const points = (signs: string) =>
    ["", ...signs].map((_, index) => `${x(index)},${y(heightOf(signs.slice(0, index)))}`);
  const tried = text + (event.refused ?? "");
  const tiles = Array.from(
    { length: 2 * n },
    (
      _,
      index,
    ) => svg`<rect class="parentheses-tile" x=${x(index) + 2} y=${y(-depth) + 14} width=${CELL - 4} height="46" rx="6"/>
<text class="parentheses-sign" x=${x(index + 0.5)} y=${y(-depth) + 46}>${tried[index]}</text>`,
  );
  return {
    width: x(2 * n) + CELL / 2,
    height: y(-depth) + 70,
    description: messages.parentheses.picture(text),
    content: svg`<path class="parentheses-ground" d="M${x(0)} ${y(0)}H${x(2 * n)}"/>
<polyline class="parentheses-path" points=${points(text).join(" ")}/>
${event.kind === "prune" ? mark("pruned", x(tried.length), y(heightOf(tried)), 9) : nothing}
${mark(event.kind === "solution" ? "solution" : "current", x(text.length), y(heightOf(text)), 9)}${tiles}`,
  };
}

export function sentence({ focus, event, stack, step }: ParenthesesStep, messages: Messages): string {
  const words = messages.parentheses;
  const { n, text } = focus.scene;
  switch (event.reason?.cause) {
    case "no-opens-left":
      return words.noOpensLeft(n);
    case "nothing-to-close":
      return words.nothingToClose;
    case "closes-too-early":
      return words.closesTooEarly(event.reason.index + 1);
    case "left-open":
      return words.leftOpen(event.reason.count);
  }
  if (event.kind === "solution") return words.solution(text);
  if (event.kind === "enter") return step ? words.add(focus.label, heightOf(text)) : words.start;
  return stack.length ? words.takeBack(focus.label, focus.value) : words.done(focus.value);
}
