// Each string of the list with its mountain path.
import { html, type TemplateResult } from "lit-html";
import type { ListLook } from "../../lists/list.js";
import { heightsOf } from "./path.js";

function drawMountain(entry: string): TemplateResult {
  const heights = heightsOf(entry);
  // Short strings share a scale, so that they can be compared. Long ones are seldom tall.
  const peak = Math.max(...heights, Math.min(entry.length / 2, 8));
  const points = heights.map((height, index) => `${index},${peak - height}`).join(" ");
  return html`
    <svg class="parentheses-mountain" viewBox="0 0 ${entry.length} ${peak}" preserveAspectRatio="none"
      aria-hidden="true" .style=${`--length:${entry.length}`}>
      <polyline points=${points}/>
    </svg>`;
}

export const look: ListLook = {
  large: (entry) =>
    html`${drawMountain(entry)}${
      entry.length > 24
        ? html`<p class="list-long">${entry}</p>`
        : html`<p class="parentheses-signs">${Array.from(entry, (sign) => html`<span>${sign}</span>`)}</p>`
    }`,
  small: drawMountain,
};
