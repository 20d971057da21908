// Cards merging into exact fractions, on their way down to the target.

import { type SVGTemplateResult, svg } from "lit-html";
import type { TwentyFourNames } from "#puzzles/names";
import type { Term, TwentyFourReason, TwentyFourScene } from "#wasm";
import { mark } from "../../kit/drawing/marks.js";
import type { Messages } from "../../kit/messages/index.js";
import type { Answers, Picture, Step } from "../../kit/step.js";
import { type Box, cardTerm, printed, tile } from "./cards.js";
import { expressionText, operationsOf, operationText, stepText } from "./formula.js";
import { wordsIn } from "./words.js";

type CardsStep = Step<TwentyFourScene, TwentyFourReason, TwentyFourNames["strategy"]>;

const WIDTH = 440;
const HEIGHT = 410;
const LOOKS: Record<string, string> = {
  enter: "current",
  prune: "pruned",
  solution: "solution",
  return: "gone",
};

export const answers: Answers<TwentyFourScene> = {
  written: ({ terms }) => terms.map((term) => expressionText(term)).join(),
};

export function picture(step: CardsStep, text: Messages): Picture {
  const { terms, target } = step.focus.scene;
  const ordering = step.strategy === "orders";
  const shown = terms.map((term) => (ordering ? expressionText(term) : printed(term.value)));
  return {
    width: WIDTH,
    height: HEIGHT,
    description: wordsIn(text).picture(shown, printed(target)),
    content: ordering ? drawOrders(step) : drawCombine(step),
  };
}

/** Place `index` of a centred row of `count`. */
function inRow(index: number, count: number, pitch: number): number {
  return WIDTH / 2 + (index - (count - 1) / 2) * pitch;
}

/** From the bottom of one box to the top of another. */
function wire(from: Box, to: Box, look = ""): SVGTemplateResult {
  const [start, end] = [from.y + from.height / 2, to.y - to.height / 2];
  const middle = (start + end) / 2;
  return svg`<path class="twenty-four-wire ${look}" d="M${from.x} ${start}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${end}"/>`;
}

/** Square, so that a times sign is not taken for the round mark of a prune. */
function badge(sign: string | undefined, x: number, y: number, radius: number, look = ""): SVGTemplateResult {
  return svg`
    <g class="twenty-four-tile ${sign ? "" : "empty"} ${look}" transform="translate(${x} ${y})">
      <rect x=${-radius} y=${-radius} width=${2 * radius} height=${2 * radius} rx=${radius / 3}/>
      <text y=${radius / 2} font-size=${1.5 * radius}>${sign}</text>
    </g>`;
}

function caption(content: string, x: number, y: number, width: number, look = ""): SVGTemplateResult {
  const size = Math.min(24, (1.7 * width) / content.length);
  return svg`<text class="twenty-four-caption ${look}" x=${x} y=${y + 0.35 * size} font-size=${size}>${content}</text>`;
}

/** The numbers that a refused division names. */
function sidesOf({ event: { reason }, focus }: CardsStep): (Term | undefined)[] {
  if (reason?.cause !== "zero-divisor") return [];
  const find = (cards: number, terms: Term[]): Term | undefined =>
    terms.map((term) => (term.cards === cards ? term : find(cards, term.operands))).find(Boolean);
  return [reason.dividend, reason.divisor].map((cards) => find(cards, focus.scene.terms));
}

/** One row for each call on the stack, with a number fewer than the row above. */
function drawCombine(step: CardsStep): SVGTemplateResult {
  const { event, focus, stack } = step;
  const { cards, target } = focus.scene;
  const count = cards.length;
  const rows = [...stack.filter(({ id }) => id !== focus.id), focus].map(({ scene }) => scene.terms);
  const pitch = Math.min(104, (WIDTH - 10) / count);
  const fall = Math.min(135, (HEIGHT - 8) / (count - 0.15));
  const box = (row: number, index: number): Box => ({
    x: inRow(index, count - row, pitch),
    y: HEIGHT / 2 + (row - (count - 1) / 2) * fall + (row ? fall / 8 : 0),
    width: row ? pitch * 0.8 : Math.min(pitch * 0.8, fall * 0.66),
    height: fall * (row ? 0.54 : 0.84),
  });
  const look = step.step && stack.length && !event.refused ? LOOKS[event.kind] : "";
  const refused = sidesOf(step);

  const drawRow = (_: number, row: number) => {
    const terms = rows[row];
    const last = count - row - 1;
    const isLatest = row === rows.length - 1;
    const isRefused = row === rows.length && refused.length > 0;
    const newest = box(row, last);
    const newestLook = isRefused ? "pruned" : isLatest ? look : "";
    const wires = rows[row - 1]?.map((source, from) => {
      const index = terms?.findIndex((term) => term.cards & source.cards) ?? -1;
      if (index === last || (refused.includes(source) && isRefused))
        return wire(box(row - 1, from), newest, `joins ${newestLook}`);
      return terms && wire(box(row - 1, from), box(row, index));
    });
    const tiles = cards.slice(row).map((_, index) => {
      const term = terms?.[index];
      const isSide = isLatest && term && refused.includes(term);
      return tile(term, box(row, index), isSide ? "pruned" : index === last ? newestLook : "");
    });
    const sign = isRefused ? "÷" : row && terms?.[last]?.sign;
    return svg`
      ${wires}${tiles}
      ${sign ? badge(sign, newest.x, newest.y - newest.height / 2 - fall / 11, fall / 9, newestLook) : ""}
      ${isRefused ? mark("pruned", newest.x, newest.y, fall / 7) : ""}`;
  };

  const goal = box(count - 1, 0);
  const verdict = look === "solution" || look === "pruned" ? look : undefined;
  const relation = verdict ? (verdict === "solution" ? "=" : "≠") : "→";
  return svg`
    ${cards.map(drawRow)}
    ${caption(`${relation} ${printed(target)}`, goal.x + goal.width / 2 + 12, goal.y, 150, `beside ${verdict ?? "goal"}`)}
    ${verdict ? mark(verdict, goal.x - goal.width / 2 - 26, goal.y, 14) : ""}`;
}

/** The hand, the order laid out from it, and the bracketing as a tree below. */
function drawOrders(step: CardsStep): SVGTemplateResult {
  const { event, focus, stack } = step;
  const { cards, target, terms } = focus.scene;
  const count = cards.length;
  const leavesOf = (term: Term): Term[] => (term.operands.length ? term.operands.flatMap(leavesOf) : [term]);
  const order = terms.flatMap(leavesOf);
  const whole = terms.find((term) => term.operands.length);
  const operations = whole ? operationsOf(whole) : [];
  const pitch = Math.min(96, (WIDTH - 10) / count);
  const slot = (index: number): Box => ({ x: inRow(index, count, pitch), y: 116, width: 60, height: 82 });
  const fall = Math.min(72, 204 / (count - 1));
  const look = stack.length ? LOOKS[event.kind] : "";
  const verdict = look === "solution" || look === "pruned" ? look : undefined;

  const levelOf = (term: Term): number => Math.max(0, ...term.operands.map((side) => levelOf(side) + 1));
  // An operator hangs below the gap between the cards that it stands between.
  const gapOf = (term: Term) => order.indexOf(leavesOf(term.operands[1] ?? term)[0] ?? term);
  const radius = Math.min(17, fall / 2.8);
  const box = (term: Term): Box =>
    term.operands.length
      ? { ...slot(gapOf(term) - 0.5), y: 145 + levelOf(term) * fall, height: 2 * radius }
      : slot(order.indexOf(term));
  const latestGap = operations.filter(({ sign }) => sign).length;
  const zeroDivisor = sidesOf(step)[1];

  const drawOperation = (term: Term) => {
    const { x, y } = box(term);
    const divides = zeroDivisor && term.operands[1] === zeroDivisor;
    const isLatest = !verdict && (!latestGap || gapOf(term) === latestGap);
    const own = divides ? "pruned" : isLatest ? look : term === whole && !zeroDivisor ? verdict : "";
    return svg`
      ${term.operands.map((side) => wire(box(side), box(term), "joins"))}
      ${badge(term.sign, x, y, radius, own)}
      ${term.value ? caption(printed(term.value), x + radius + 6, y, Math.min(110, WIDTH - x - radius - 10), "beside") : ""}`;
  };
  const drawCard = (card: number, place: number) => {
    const inHand = !order.some((term) => term.cards === 1 << place);
    const small = { x: inRow(place, count, 48), y: 32, width: 40, height: 54 };
    const isLatest = !whole && place === order.length - 1;
    return svg`
      ${tile(inHand ? cardTerm(card, place) : undefined, small)}
      ${tile(order[place], slot(place), isLatest ? look : "")}`;
  };
  const relation = verdict ? (verdict === "solution" ? "=" : "≠") : "→";
  const line = `${whole ? expressionText(whole) : ""} ${relation} ${printed(target)}`;
  return svg`
    ${cards.map(drawCard)}${operations.map(drawOperation)}
    ${caption(line, WIDTH / 2, HEIGHT - 20, WIDTH - 80, verdict ?? (whole ? "" : "goal"))}
    ${verdict ? mark(verdict, 20, HEIGHT - 20, 12) : ""}`;
}

export function sentence(step: CardsStep, text: Messages): string {
  const words = wordsIn(text);
  const { event, focus, stack } = step;
  const { cards, terms } = focus.scene;
  const target = printed(focus.scene.target);
  const newest = terms.at(-1);
  if (!stack.length) return words.done(focus.value, target);
  if (!step.step || !newest) return words.start(cards, target);

  const ordering = step.strategy === "orders";
  if (event.reason?.cause === "zero-divisor") {
    const [dividend, divisor] = sidesOf(step);
    return ordering && divisor
      ? words.dividesByZero(expressionText(divisor))
      : words.refusesDivision(operationText(dividend, "÷", divisor));
  }
  if (event.reason) return words.wrongTotal(printed(event.reason.total), target);
  if (event.kind === "solution") return words.solution(expressionText(newest), target);

  const entering = event.kind === "enter";
  if (!ordering) {
    const left = terms.map(({ value }) => printed(value));
    const [a, b] = newest.operands;
    return entering
      ? words.combine(stepText(newest), left)
      : words.uncombine(operationText(a, newest.sign, b), focus.value);
  }
  const bracketing = !operationsOf(newest).some(({ sign }) => sign);
  const choice = !newest.operands.length ? "card" : bracketing ? "brackets" : "operator";
  return entering
    ? words.choose[choice](focus.label, expressionText(newest))
    : words.takeBack(words.chosen[choice](focus.label), focus.value);
}
