// One solution: drawn large, drawn small, and as text.

import { html, svg, type TemplateResult } from "lit-html";
import type { Square } from "#wasm";
import { grouped } from "../../base/format.js";
import { drawPicture } from "../../kit/drawing/marks.js";
import type { Messages } from "../../kit/messages/index.js";
import { drawBoard, drawGiven, drawPlain, drawQueen, nameOf, SIDE, squaresOf, upTo } from "./board.js";
import { wordsIn } from "./words.js";

export type Columns = ArrayLike<number>;

/** Past this there are no letters for the columns, and a queen would be a speck. */
const LARGEST_BOARD = 26;
const MOST_POINTS = 1000;
/** The rows of a larger board would be megabytes of dots. */
export const LARGEST_AS_ROWS = 1000;

/** Without `columns`, only the given queens stand on the board. */
export function drawLarge(
  n: number,
  columns: Columns | undefined,
  given: Square[],
  text: Messages,
): TemplateResult {
  if (columns && n > LARGEST_BOARD) return drawPlot(columns, text);
  const queens = columns ? squaresOf(columns) : given;
  const description = wordsIn(text).board(
    n,
    queens.map((queen) => nameOf(n, queen)),
  );
  const content = drawBoard(n, [drawGiven(given), queens.map((queen) => drawQueen(queen))]);
  return drawPicture({ width: SIDE, height: SIDE, description, content });
}

export function drawSmall(columns: Columns): TemplateResult {
  const side = columns.length * 100;
  return html`<svg viewBox="0 0 ${side} ${side}" aria-hidden="true">${drawPlain(columns.length, squaresOf(columns))}</svg>`;
}

/** A plot has one point for this many rows. */
export function rowsAPoint(n: number): number {
  return Math.ceil(n / MOST_POINTS);
}

function drawPlot(columns: Columns, text: Messages): TemplateResult {
  const n = columns.length;
  const [left, top, side] = [25, 7, 408];
  const place = (index: number) => (((index + 0.5) / n) * side).toFixed(1);
  const every = rowsAPoint(n);
  const points = upTo(Math.ceil(n / every)).map(
    (point) => `M${place(columns[point * every] ?? 0)} ${place(point * every)}h0`,
  );
  const content = svg`
    <g transform="translate(${left} ${top})">
      <rect class="queens-light" width=${side} height=${side}/>
      <rect class="queens-edge" x="-1" y="-1" width=${side + 2} height=${side + 2} rx="3"/>
      <path class="queens-points" stroke-width=${Math.max(2.5, (0.8 * side) / n)} d=${points.join("")}/>
      <g class="queens-axis" font-size="14">
        <text y=${side + 18}>0</text>
        <text x=${side} y=${side + 18} text-anchor="end">${grouped(n - 1)}</text>
        <text transform="translate(-8) rotate(-90)" text-anchor="end">0</text>
        <text transform="translate(-8 ${side}) rotate(-90)">${grouped(n - 1)}</text>
      </g>
    </g>`;
  return drawPicture({ width: SIDE, height: SIDE, description: wordsIn(text).solve.plot(n), content });
}

/** Rows of `Q` and `.`, or for a huge board the columns as numbers. */
export function asText(columns: Columns): string {
  const n = columns.length;
  if (n > LARGEST_AS_ROWS) return Array.from(columns).join(" ");
  return Array.from(columns, (column) => `${".".repeat(column)}Q`.padEnd(n, ".")).join("\n");
}
