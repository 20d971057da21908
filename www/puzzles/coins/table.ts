// The table as it fills. A wide one is seen through a window that follows the current cell.

import { nothing, svg } from "lit-html";
import type { CoinsReason, CoinsScene } from "#wasm";
import { compact } from "../../base/format.js";
import type { Messages } from "../../kit/messages/index.js";
import type { Picture, Step } from "../../kit/step.js";
import { fitted } from "./pile.js";
import { wordsIn } from "./words.js";

const COLUMNS = 12;
/** Columns kept in sight to the right of the current cell. */
const LOOKAHEAD = 2;
const CELL_WIDTH = 38;
const CELL_HEIGHT = 30;
const HEADING_WIDTH = 58;

/** Under `order="given"` they may not be, and then "up to 5" would not name the first few of them. */
export function isAscending(coins: number[]): boolean {
  return coins.every((coin, kind) => coin > (coins[kind - 1] ?? 0));
}

/** The coins that a call or a row may use, in words. */
export function allowedIn({ coins, kinds }: CoinsScene, text: Messages): string {
  const words = wordsIn(text);
  return isAscending(coins) ? words.upTo(coins[kinds - 1] ?? 0) : words.among(coins.slice(0, kinds));
}

/** The two cells that the current one is the sum of. `withCoin` is absent if the coin does not fit. */
export function sourcesOf({ amount, coins, kinds, left, cells }: CoinsScene) {
  const coin = coins[kinds - 1] ?? 0;
  return {
    coin,
    without: cells.at(-2 - amount) ?? 0,
    withCoin: coin <= left ? cells.at(-1 - coin) : undefined,
  };
}

/** The amounts in sight. A source too far to the left is pinned there, and `undefined` marks the gap. */
function windowOf({ amount, left }: CoinsScene, source: number): (number | undefined)[] {
  const length = Math.min(COLUMNS, amount + 1);
  const first = Math.max(0, Math.min(left + LOOKAHEAD, amount) + 1 - length);
  const amounts = Array.from({ length }, (_, index) => first + index);
  return source >= 0 && source < first ? [source, undefined, ...amounts.slice(2)] : amounts;
}

export function table({ focus: { scene } }: Step<CoinsScene, CoinsReason>, text: Messages): Picture {
  const { amount, coins, kinds, left, cells } = scene;
  const source = left - sourcesOf(scene).coin;
  const columns = windowOf(scene, source);
  const x = (place: number) => HEADING_WIDTH + place * CELL_WIDTH;
  const y = (row: number) => (row + 1) * CELL_HEIGHT;
  const label = (middle: number, row: number, content: string | number, width: number, style = "") => svg`
    <text class="coins-text ${style}" x=${middle} y=${y(row + 0.5)} font-size=${fitted(content, width - 8, 19)}>${content}</text>`;

  const drawCell = (row: number, column: number, place: number) => {
    const value = cells[row * (amount + 1) + column];
    let style = value === undefined ? "coins-empty" : "coins-filled";
    if (column === left && row === kinds) style = "coins-current";
    if (column === left && row === kinds - 1) style = "coins-without";
    if (column === source && row === kinds) style = "coins-with";
    return svg`
      <rect class=${style} x=${x(place) + 1.5} y=${y(row) + 1.5} width=${CELL_WIDTH - 3} height=${CELL_HEIGHT - 3}
        rx=${style === "coins-with" ? 13 : 3}/>
      ${value === undefined ? nothing : label(x(place + 0.5), row, value < 10_000 ? value : compact(value), CELL_WIDTH)}`;
  };
  const headings = [
    wordsIn(text).noCoins,
    ...coins.map((coin) => `${isAscending(coins) ? "≤" : "+"} ${coin}`),
  ];
  const emphasis = (isCurrent: boolean) => (isCurrent ? "coins-strong" : "muted");
  return {
    width: x(columns.length) + 2,
    height: y(Math.max(headings.length, 4)) + 2,
    description: wordsIn(text).table(left, allowedIn(scene, text)),
    content: svg`
      ${headings.map((heading, row) => label(HEADING_WIDTH / 2, row, heading, HEADING_WIDTH, emphasis(row === kinds)))}
      ${columns.map(
        (column, place) => svg`
          ${label(x(place + 0.5), -1, column ?? "…", CELL_WIDTH, emphasis(column === left))}
          ${column === undefined ? nothing : headings.map((_, row) => drawCell(row, column, place))}`,
      )}`,
  };
}
