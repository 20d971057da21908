// What the marks mean.
import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";
import { mark } from "../kit/drawing/marks.js";
import type { Messages } from "../kit/messages/index.js";
import { tick } from "../panels/tree-drawing.js";

type Entry = keyof Messages["watch"]["key"]["marks"];

const SHAPES: Record<Entry, SVGTemplateResult> = {
  current: mark("current", 0, 0, 10),
  pruned: mark("pruned", 0, 0, 10),
  solution: mark("solution", 0, 0, 11),
  remembered: mark("remembered", 0, 0, 11),
  folded: svg`<path class="key-fold" d="M0-10 12 10H-12Z"/>`,
  winning: svg`<g transform="scale(2)">${tick(0, 0)}</g>`,
  cutoff: svg`<path class="mark pruned" d="M-9 1 9-6M-9 9 9 2"/>`,
  choose: svg`<path class="key-choose" d="M-7 0H7M0-7V7"/>`,
  undo: svg`<path class="key-undo" d="M-7 0H7"/>`,
};

export function drawKey(text: Messages): TemplateResult {
  const entries = Object.entries(text.watch.key.marks).map(
    ([entry, meaning]) =>
      html`<li><svg class="icon" viewBox="-14 -14 28 28" aria-hidden="true">${SHAPES[entry as Entry]}</svg>${meaning}</li>`,
  );
  const { added, altered, removed } = text.watch.key.changes;
  return html`
    <ul class="key" aria-label=${text.watch.key.name}>
      ${entries}
      <li class="variable">
        ${text.watch.panels.variables}
        <ins class="added">${added}</ins> <ins class="altered">${altered}</ins> <del>${removed}</del>
      </li>
    </ul>`;
}
