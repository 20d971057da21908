// Playing cards, and tiles for the numbers made from them.
import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";
import type { Term } from "#wasm";

/** Spade, heart, club and diamond, each within 10 of the origin. */
const SUITS = [
  "M0-10C-14 1-7 9-1 4L-3 10H3L1 4C7 9 14 1 0-10",
  "M0 10C-18-4-5-15 0-5C5-15 18-4 0 10",
  "M-3 10-1 4A4.6 4.6 0 1 1-3.5-2.5A4.6 4.6 0 1 1 3.5-2.5A4.6 4.6 0 1 1 1 4L3 10",
  "M0-10 7 0 0 10-7 0",
];
const FACES: Record<string, string> = { 1: "A", 11: "J", 12: "Q", 13: "K" };

/** A centre and a size. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A number with a true minus sign. */
export function printed(value: string | number | undefined): string {
  return String(value ?? "").replace("-", "−");
}

export function cardTerm(card: number, place: number): Term {
  return { cards: 1 << place, value: String(card), sign: undefined, operands: [] };
}

/** A card, a result, or without a term an empty place. `look` is a class of twenty-four.css. */
export function tile(term: Term | undefined, { x, y, width, height }: Box, look = ""): SVGTemplateResult {
  const isCard = term?.operands.length === 0;
  return svg`
    <g class="twenty-four-tile ${term ? (isCard ? "card" : "result") : "empty"} ${look}" transform="translate(${x} ${y})">
      <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${Math.min(width, height) / (isCard ? 9 : 6)}/>
      ${isCard && height > width ? corners(term, width, height) : ""}${numeral(term?.value, width, Math.min(height, width * 1.2))}
    </g>`;
}

function corners({ cards, value = "" }: Term, width: number, height: number): SVGTemplateResult {
  const suit = Math.log2(cards) % SUITS.length;
  const size = Math.min(width, height * 0.8) / 10;
  const [x, y] = [width / 2 - 1.7 * size, height / 2 - 1.8 * size];
  const pip = (side: number) =>
    svg`<path d=${SUITS[suit] ?? ""} transform="rotate(${side}) translate(${-x} ${-y}) scale(${size / 10})"/>`;
  return svg`
    <g class=${suit % 2 ? "warm" : ""}>
      ${pip(0)}${pip(180)}<text x=${x} y=${0.8 * size - y} font-size=${2.2 * size}>${FACES[value]}</text>
    </g>`;
}

/** A whole number or a stacked fraction, as large as fits. */
function numeral(value: string | undefined, width: number, height: number): SVGTemplateResult {
  const [top = "", bottom] = printed(value).split("/");
  const length = Math.max(top.length, bottom?.length ?? 0);
  const size = Math.min(height * (bottom ? 0.38 : 0.48), (1.2 * width) / length);
  if (!bottom) return svg`<text y=${0.35 * size} font-size=${size}>${top}</text>`;
  const bar = size * (0.32 * length + 0.15);
  return svg`
    <text y=${-0.22 * size} font-size=${size}>${top}</text>
    <rect class="bar" x=${-bar} y=${-size / 28} width=${2 * bar} height=${size / 14}/>
    <text y=${0.94 * size} font-size=${size}>${bottom}</text>`;
}

/** One tile as a picture of its own, for a row of cards or a button. */
export function drawTile(term: Term | undefined, look = ""): TemplateResult {
  const box = { x: 40, y: 54, width: 76, height: 104 };
  return html`<svg viewBox="0 0 80 108" aria-hidden="true">${tile(term, box, look)}</svg>`;
}
