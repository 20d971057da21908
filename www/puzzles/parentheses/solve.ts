// Each string of the list with its mountain path.

import { html, type TemplateResult } from "lit-html";
import type { Listed } from "../../kit/lists/list.js";
import { raised } from "../../kit/lists/writing.js";
import { heightsOf } from "./path.js";
import { wordsIn } from "./words.js";

/** Longer strings are set as running text, and abridged in their rows. */
const SHORT = 24;

function drawMountain(entry: string): TemplateResult {
  const heights = heightsOf(entry);
  // Short strings share a scale, so that they can be compared. Long ones are seldom tall.
  const peak = Math.max(...heights, Math.min(entry.length / 2, 8));
  const points = heights.map((height, index) => `${index},${peak - height}`).join(" ");
  return html`
    <svg class="parentheses-mountain ${entry.length > SHORT ? "long" : ""}" viewBox="0 0 ${entry.length} ${peak}" preserveAspectRatio="none"
      aria-hidden="true" .style=${`--length:${entry.length}`}>
      <polyline points=${points}/>
    </svg>`;
}

export const list: Listed = {
  solvers: {
    count: "parenthesesCount",
    list: "parenthesesList",
    find: "parenthesesFind",
    lines: "parenthesesLines",
  },
  fileName: "parentheses",
  words: wordsIn,
  large: (entry) =>
    html`${drawMountain(entry)}${
      entry.length > SHORT
        ? html`<p class="list-long">${entry}</p>`
        : html`<p class="parentheses-signs">${Array.from(entry, (sign) => html`<span>${sign}</span>`)}</p>`
    }`,
  // A long closing run would otherwise push out of the row the place where neighbours differ.
  abridged: (entry) =>
    entry.length > SHORT ? entry.replace(/\({6,}|\){6,}/g, (run) => run[0] + raised(run.length)) : entry,
  small: drawMountain,
};
