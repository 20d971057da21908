import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";

/** One sign, `size` across and centred on (x, y). */
export function tile(sign: string, x: number, y: number, size: number, style = ""): SVGTemplateResult {
  return svg`
    <g class="flip-tile ${sign === "+" ? "flip-plus" : ""} ${style}" transform="translate(${x} ${y}) scale(${size / 40})">
      <rect x="-18" y="-18" width="36" height="36" rx="6"/>
      <path d=${sign === "+" ? "M-9 0H9M0-9V9" : "M-9 0H9"}/>
    </g>`;
}

/** The same, for a row laid out in HTML. */
export function inlineTile(sign: string, style = ""): TemplateResult {
  return html`<svg viewBox="0 0 40 40" aria-hidden="true">${tile(sign, 20, 20, 40, style)}</svg>`;
}

/** Short rows get large tiles. */
export function sizeClass(length: number): string {
  return length <= 13 ? "flip-large" : "";
}
