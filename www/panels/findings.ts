// The picture of a last step: what the search found, in place of the empty board that it ends on.
import { nothing, type SVGTemplateResult, svg } from "lit-html";
import type { Solution } from "#wasm";
import { grouped } from "../base/format.js";
import { lettersOf } from "../base/letters.js";
import { mark } from "../kit/drawing/marks.js";
import type { Messages } from "../kit/messages/index.js";
import type { Answers, Picture, Step } from "../kit/step.js";
import { type WrittenAnswer, writeAnswers } from "./written-answers.js";

/** No more than these stay legible on a phone. */
export const MOST_FINDINGS = 12;
/** The room above the answers for their count, and below them for those left out. */
const HEAD = 50;
const FOOT = 36;
const GAP = 10;
const FONT = { smallest: 22, largest: 36 };

interface Size {
  width: number;
  height: number;
}

interface Findings {
  step: Step;
  /** The first few. */
  solutions: Solution[];
  answers: Answers;
  text: Messages;
  goTo(number: number): void;
}

/** It is as large as the run's other pictures. */
export function findingsPicture(
  { width, height }: Size,
  { step, solutions, answers, text, goTo }: Findings,
): Picture {
  const words = text.results;
  const total = step.counts.solutions + (answers.unlisted?.(step) ?? 0);
  const title = words.total(total);
  const line = (look: string, y: number, content: string) =>
    svg`<text class="findings-${look}" x=${width / 2} y=${y}>${content}</text>`;
  if (!total) {
    const content = svg`${mark("pruned", width / 2, height / 2 - 36, 26)}${line("title", height / 2 + 24, title)}`;
    return { width, height, description: title, content };
  }

  const written = writeAnswers(solutions, { ...answers, written: answers.brief ?? answers.written }, text);
  const room = { width: width - GAP, height: height - HEAD - FOOT };
  const grid = answers.drawn ? gridOfSquares(written.length, room) : gridOfLines(written, room);
  const shown = written.slice(0, grid.columns * grid.rows);
  const rows = Math.ceil(shown.length / grid.columns);
  const [left, top] = [
    (width - grid.columns * grid.width) / 2,
    HEAD + (room.height - rows * grid.height) / 2,
  ];
  const cell = { width: grid.width - GAP, height: grid.height - GAP };

  const drawAnswer = (answer: WrittenAnswer, index: number) => {
    const x = left + (index % grid.columns) * grid.width + GAP / 2;
    const y = top + Math.floor(index / grid.columns) * grid.height + GAP / 2;
    const face = answers.drawn
      ? svg`<g transform="scale(${cell.width / 100})">${answers.drawn(answer.focus.scene)}</g>`
      : drawLine(answer, cell, grid.font);
    return svg`
      <g class="findings-answer ${answers.drawn ? "drawn" : ""} ${answer.repeat ? "repeat" : ""}" transform="translate(${x} ${y})" @click=${() => goTo(answer.number)}>
        <rect width=${cell.width} height=${cell.height} rx=${answers.drawn ? 1 : 7}/>${face}
      </g>`;
  };
  const more = total > shown.length ? words.more(grouped(total - shown.length)) : "";
  return {
    width,
    height,
    description: words.picture(
      title,
      shown.map(({ written }) => written),
      more,
    ),
    content: svg`${line("title", HEAD / 2 - 2, title)}${shown.map(drawAnswer)}${line("more", height - FOOT / 2, more)}`,
  };
}

function drawLine(
  { written, repeat }: WrittenAnswer,
  { width, height }: Size,
  font: number,
): SVGTemplateResult {
  return svg`
    <text x=${width / 2} y=${height / 2} font-size=${font}>${written}</text>
    ${repeat ? mark("remembered", width - 3, 3, 8) : nothing}`;
}

interface Grid extends Size {
  columns: number;
  rows: number;
  font: number;
}

/** Of the grids that hold `count` cells shaped like `unit`, the one with the largest cells. */
function largestGrid(count: number, room: Size, unit: Size): { columns: number; scale: number } {
  const grids = Array.from({ length: count }, (_, index) => {
    const columns = index + 1;
    const scale = Math.min(
      room.width / columns / unit.width,
      room.height / Math.ceil(count / columns) / unit.height,
    );
    return { columns, scale };
  });
  return grids.reduce((best, grid) => (grid.scale > best.scale ? grid : best));
}

function gridOfSquares(count: number, room: Size): Grid {
  const { columns, scale } = largestGrid(count, room, { width: 1, height: 1 });
  return { columns, rows: count, width: scale, height: scale, font: 0 };
}

/** Fewer answers are shown, and not smaller ones, unless one alone is too long. */
function gridOfLines(answers: WrittenAnswer[], room: Size): Grid {
  const unit = { width: Math.max(...answers.map(({ written }) => emsOf(written))) + 1.3, height: 1.9 };
  const smallest = Math.min(FONT.smallest, room.width / unit.width);
  const across = Math.max(1, Math.floor(room.width / (smallest * unit.width)));
  const count = Math.min(answers.length, across * Math.floor(room.height / (smallest * unit.height)));
  const { columns, scale } = largestGrid(count, room, unit);
  const font = Math.min(scale, FONT.largest);
  return {
    columns,
    rows: Math.ceil(count / columns),
    width: font * unit.width,
    height: font * unit.height,
    font,
  };
}

/** The width of a line in a code font, where Chinese and emoji take two places. */
function emsOf(line: string): number {
  return lettersOf(line).reduce((ems, letter) => ems + (letter > "\u2600" ? 1.2 : 0.61), 0);
}
