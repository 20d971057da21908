// The board at one step: what is banned, what the latest queen changed, and who attacks whom.

import { nothing, svg } from "lit-html";
import type { QueensNames } from "#puzzles/names";
import type { QueensReason, QueensScene } from "#wasm";
import { keyed } from "../../kit/drawing/directives.js";
import { mark } from "../../kit/drawing/marks.js";
import type { Messages } from "../../kit/messages/index.js";
import type { Picture, Step } from "../../kit/step.js";
import {
  CROSS,
  DOT,
  drawAttack,
  drawBoard,
  drawGiven,
  drawOnSquares,
  drawQueen,
  FILL,
  indexOf,
  nameOf,
  RING,
  SIDE,
  squaresIn,
} from "./board.js";
import { wordsIn } from "./words.js";

type QueensStep = Step<QueensScene, QueensReason, QueensNames["strategy"]>;

export function picture(step: QueensStep, text: Messages): Picture {
  const { event, focus, stack } = step;
  const { n, queens, given, fresh } = focus.scene;
  const { kind, reason } = event;
  const attack = reason?.cause === "row-blocked" ? undefined : reason;
  const latest = queens.length > given ? queens.length - 1 : -1;
  const lifted = kind === "return" && latest >= 0;

  // After a return the search is back at the parent.
  const { banned, row } = stack.at(-1)?.scene ?? { banned: focus.scene.banned, row: n };
  const showsChange = lifted || kind === "enter" || reason?.cause === "row-blocked";
  const changed = showsChange ? squaresIn(fresh) : [];
  const unchanged = squaresIn(banned).filter((square) => indexOf(changed, square) < 0);
  const changes = lifted
    ? svg`${drawOnSquares("freed", FILL, changed)}${drawOnSquares("freed-mark", RING, changed)}`
    : svg`${drawOnSquares("fresh", FILL, changed)}${drawOnSquares("fresh-mark", CROSS, changed)}`;

  const outline = svg`<rect class="queens-row ${reason?.cause === "row-blocked" ? "blocked" : ""}" y=${row * 100} width=${n * 100} height="100" stroke-width=${n * 0.6}/>`;

  const attacking = attack ? [attack.by, attack.square] : [];
  const pieces = queens.map((queen, index) => {
    if (kind === "solution") return drawQueen(queen, "solved");
    if (indexOf(attacking, queen) >= 0) return drawQueen(queen, "attacking");
    if (index !== latest || kind === "prune") return drawQueen(queen);
    return drawQueen(queen, lifted ? "lifted" : "placed");
  });
  const refusal =
    attack &&
    svg`
      ${drawOnSquares("fresh", FILL, [attack.square])}
      ${drawAttack(attack.by, attack.square)}
      ${event.refused ? mark("pruned", attack.square.column * 100 + 50, attack.square.row * 100 + 50, 34) : nothing}`;

  const standing = queens.slice(0, lifted ? -1 : undefined).map((queen) => nameOf(n, queen));
  const board = drawBoard(
    n,
    svg`
      ${drawOnSquares("banned", FILL, unchanged)}${drawOnSquares("dot", DOT, unchanged)}
      ${kind === "solution" ? drawOnSquares("solved", FILL, queens) : nothing}
      ${drawGiven(queens.slice(0, given))}
      ${keyed(step.step, svg`<g class="queens-changes">${changes}</g>${refusal}`)}
      ${row < n ? outline : nothing}${pieces}`,
  );
  return { width: SIDE, height: SIDE, description: wordsIn(text).board(n, standing), content: board };
}

export function sentence(
  { focus, event, stack, step, strategy, counts }: QueensStep,
  text: Messages,
): string {
  const words = wordsIn(text);
  const { n, given, row, fresh } = focus.scene;
  const { kind, reason } = event;
  if (reason?.cause === "row-blocked") return words.blocked(n - reason.row);
  if (reason) return words[reason.cause](nameOf(n, reason.square), nameOf(n, reason.by));
  if (kind === "solution") return words.solution(counts.solutions);
  const changed = squaresIn(fresh).length;
  if (kind === "return")
    return stack.length ? words.lift(focus.label, focus.value, changed) : words.done(focus.value);
  if (step === 0) return words.start(given);
  if (strategy === "brute") return words.placeBlindly(focus.label);
  if (row === n) return words.placeLast(focus.label);
  return strategy === "forward"
    ? words.placeAndChoose(focus.label, changed, n - row)
    : words.place(focus.label, changed);
}
