// The line of play from the first row down to the current one, with verdicts climbing back up it.

import { nothing, svg } from "lit-html";
import type { FlipReason, FlipScene } from "#wasm";
import { mark } from "../../kit/drawing/marks.js";
import type { Messages } from "../../kit/messages/index.js";
import type { Call, Picture, Step } from "../../kit/step.js";
import { tile } from "./tile.js";
import { wordsIn } from "./words.js";

type FlipStep = Step<FlipScene, FlipReason>;

const WIDTH = 440;
const HEIGHT = 390;
/** The room for the signs, between the player on the left and the verdict on the right. */
const ROW_WIDTH = 350;
const TOP = 68;

export function valueMark(value: number, text: Messages): string {
  const words = wordsIn(text);
  return value ? words.winMark : words.lossMark;
}

export function picture({ event, focus, stack }: FlipStep, text: Messages): Picture {
  const words = wordsIn(text);
  const { row, played } = focus.scene;
  const isOffStack = event.kind === "return" || event.kind === "memo";
  const line = isOffStack ? [...stack, focus] : stack;
  const isSettled = event.kind !== "enter";

  // The longest game that the first row allows decides the spacing, so that no row ever moves.
  const runs = line[0]?.scene.row.split("-") ?? [];
  const rows = runs.reduce((rows, run) => rows + (run.length >> 1), 1);
  const pitch = Math.min(78, (HEIGHT - TOP) / rows);
  const size = Math.min(56, ROW_WIDTH / row.length, pitch * 0.86);
  const badge = Math.min(15, pitch * 0.44);
  const x = (index: number) => WIDTH / 2 + (index - (row.length - 1) / 2) * size;
  const y = (depth: number) => TOP + size / 2 + 2 + depth * pitch;
  const [playerX, verdictX] = [x(-0.5) - 24, x(row.length - 0.5) + 24];
  const label = (x: number, y: number, size: number, content: string | number, style = "") =>
    svg`<text class="flip-text ${style}" x=${x} y=${y} font-size=${size}>${content}</text>`;

  const drawVerdict = (depth: number) => svg`
    ${
      event.kind === "memo"
        ? mark("remembered", verdictX, y(depth), badge * 1.3)
        : svg`<rect class=${focus.value ? "flip-win" : "flip-loss"} x=${verdictX - badge} y=${y(depth) - badge}
            width=${2 * badge} height=${2 * badge} rx=${focus.value ? badge : 3}/>`
    }
    ${label(verdictX, y(depth), badge * 1.1, valueMark(focus.value, text), "flip-strong")}
    ${
      isOffStack && depth > 0
        ? svg`<path class="flip-arrow" d="M${verdictX} ${y(depth) - badge * 1.35}V${y(depth - 1) + badge * 0.7}m-4 5 4-5 4 5"/>`
        : nothing
    }`;

  const drawRow = ({ scene, label: move }: Call<FlipScene>, depth: number) => {
    const isFocus = depth === line.length - 1;
    const wasFlipped = (index: number) => depth > 0 && [0, 1].includes(index - Number(move));
    const flipped = isFocus && !isSettled ? "flip-moved flip-turning" : "flip-moved";
    return svg`
      <circle class=${isFocus ? "flip-mover" : "flip-player"} cx=${playerX} cy=${y(depth)} r=${badge}/>
      ${label(playerX, y(depth), badge * 1.15, (depth % 2) + 1)}
      ${[...scene.row].map((sign, index) => tile(sign, x(index), y(depth), size, wasFlipped(index) ? flipped : ""))}
      ${isFocus && isSettled ? drawVerdict(depth) : label(verdictX, y(depth), badge * 1.15, "?", "muted")}`;
  };

  const player = (played % 2) + 1;
  const title = isSettled ? words.verdict(player, focus.value > 0) : words.toMove(player);
  const indexes = [...row].map((_, index) =>
    size > 22 || index % 2 === 0 ? label(x(index), TOP - 9, 14, index, "muted") : nothing,
  );
  return {
    width: WIDTH,
    height: HEIGHT,
    description: `${row} ${title}`,
    content: svg`${label(WIDTH / 2, 20, 24, title, "flip-strong")}${indexes}${line.map(drawRow)}`,
  };
}

export function sentence({ event, focus, step, result }: FlipStep, text: Messages): string {
  const words = wordsIn(text);
  const { row, played } = focus.scene;
  const [player, other] = played % 2 ? [2, 1] : [1, 2];
  const index = Number(focus.label);
  const wins = focus.value > 0;
  if (result !== undefined) return words.done(wins);
  if (event.kind === "enter") return step ? words.tries(other, index) : words.start;
  if (event.kind === "memo") return words.recall(other, index, player, wins);
  if (event.kind === "cutoff") return words.cutoff(player, other);
  if (wins) return words.backWithWin(player, other, index);
  return row.includes("++") ? words.allFail(player, other) : words.stuck(player);
}
