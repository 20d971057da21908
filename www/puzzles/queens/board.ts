// The board, and what can stand on it. Inside `drawBoard`, a square is 100 units wide.
import { type SVGTemplateResult, svg } from "lit-html";
import type { Coordinates, Square } from "#wasm";

/** The side of the picture, and of the board within it; the rest is for the coordinates. */
export const SIDE = 440;
const BOARD = 404;
const LARGEST_SQUARE = 101;

const ball = (x: number, y: number) => `M${x - 5} ${y}a5 5 0 1 0 10 0a5 5 0 1 0-10 0`;
const QUEEN = `M29 66 17 33 35 52 33 23 45 49 50 18 55 49 67 23 65 52 83 33 71 66Q50 60 29 66ZM30 69.5Q50 63.5 70 69.5L69 75Q50 70 31 75ZM30 78.5Q50 73.5 70 78.5L76 86Q50 91 24 86Z${ball(16, 31)}${ball(32.5, 21)}${ball(50, 16)}${ball(67.5, 21)}${ball(84, 31)}`;

/** Outlines for `drawOnSquares`, each drawn from a square's top left corner. */
export const FILL = "h100v100h-100z";
export const DOT = "m43 50a7 7 0 1 0 14 0a7 7 0 1 0-14 0";
export const RING = "m36 50a14 14 0 1 0 28 0a14 14 0 1 0-28 0";
export const CROSS = "m40 40 20 20m0-20-20 20";

export function upTo(n: number): number[] {
  return Array.from({ length: n }, (_, index) => index);
}

/** Chess names count rows from the bottom, and arrays from the top. */
export function nameOf(n: number, { row, column }: Square, coordinates: Coordinates = "chess"): string {
  return coordinates === "chess" ? letterOf(column) + (n - row) : `(${row},${column})`;
}

function letterOf(column: number): string {
  return String.fromCharCode(97 + column);
}

export function indexOf(squares: Square[], { row, column }: Square): number {
  return squares.findIndex((square) => square.row === row && square.column === column);
}

/** The squares of one mask for each row. */
export function squaresIn(masks: number[]): Square[] {
  return masks.flatMap((mask, row) =>
    upTo(masks.length).flatMap((column) => ((mask >> column) & 1 ? [{ row, column }] : [])),
  );
}

export function squaresOf(columns: ArrayLike<number>): Square[] {
  return Array.from(columns, (column, row) => ({ row, column }));
}

/** One outline on each of many squares, as a single path. */
export function drawOnSquares(kind: string, outline: string, squares: Square[]): SVGTemplateResult {
  const path = squares.map(({ row, column }) => `M${column * 100} ${row * 100}${outline}`);
  return svg`<path class="queens-${kind}" d=${path.join("")}/>`;
}

export function drawQueen({ row, column }: Square, kind = ""): SVGTemplateResult {
  return svg`<g transform="translate(${column * 100} ${row * 100})"><path class="queens-queen ${kind}" d=${QUEEN}/></g>`;
}

/** Given queens stand on a disc. */
export function drawGiven(squares: Square[]): SVGTemplateResult {
  return drawOnSquares("given", "m3 50a47 47 0 1 0 94 0a47 47 0 1 0-94 0", squares);
}

export function drawAttack(from: Square, to: Square): SVGTemplateResult {
  const centre = ({ row, column }: Square) => `${column * 100 + 50} ${row * 100 + 50}`;
  return svg`<path class="queens-attack" pathLength="1" d="M${centre(from)} ${centre(to)}"/>`;
}

function drawChequers(n: number): SVGTemplateResult {
  // Stripes across and down: where exactly one covers a square it is dark, a1 among them.
  const side = n * 100;
  const across = upTo(n).map((row) => ((n - row) % 2 ? `M0 ${row * 100}h${side}v100H0z` : ""));
  const down = upTo(n).map((column) => (column % 2 ? `M${column * 100} 0h100V${side}h-100z` : ""));
  return svg`
    <rect class="queens-light" width=${side} height=${side}/>
    <path class="queens-dark" fill-rule="evenodd" d=${[...across, ...down].join("")}/>`;
}

/** A board with a disc for each queen, `100 * n` units wide. It can be read when it is tiny. */
export function drawPlain(n: number, queens: Square[]): SVGTemplateResult {
  return svg`${drawChequers(n)}${drawOnSquares("disc", "m14 50a36 36 0 1 0 72 0a36 36 0 1 0-72 0", queens)}`;
}

/** Where a board stands in its picture. Its columns are named below it in chess, and above it in an array. */
export function placeOf(n: number, coordinates: Coordinates) {
  const square = Math.min(BOARD / n, LARGEST_SQUARE);
  const side = square * n;
  const margin = (SIDE - side) / 2;
  return { square, side, left: margin + 15, top: margin + (coordinates === "chess" ? -14 : 14) };
}

/** A board with its coordinates, `SIDE` units wide. `overlay` is the part that takes clicks. */
export function drawBoard(
  n: number,
  content: unknown,
  { overlay, coordinates = "chess" }: { overlay?: unknown; coordinates?: Coordinates } = {},
): SVGTemplateResult {
  const { square, side, left, top } = placeOf(n, coordinates);
  const isChess = coordinates === "chess";
  const middle = (index: number) => (index + 0.5) * square;
  const names = upTo(n).map(
    (index) => svg`
      <text x=${left + middle(index)} y=${isChess ? top + side + 15 : top - 16}>${isChess ? letterOf(index) : index}</text>
      <text x=${left - 17} y=${top + middle(index)}>${isChess ? n - index : index}</text>`,
  );
  const transform = `translate(${left} ${top}) scale(${square / 100})`;
  return svg`
    <g aria-hidden="true">
      <g class="queens-coordinates" font-size=${Math.min(22, 0.66 * square)}>${names}</g>
      <g transform=${transform}>${drawChequers(n)}${content}</g>
      <rect class="queens-edge" x=${left - 1} y=${top - 1} width=${side + 2} height=${side + 2} rx="3"/>
    </g>
    <g transform=${transform}>${overlay}</g>`;
}
