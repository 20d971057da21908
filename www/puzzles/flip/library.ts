import { flipCanWin, flipWinningMoves } from "#wasm";
import { guard } from "../../kit/library/guard.js";
import { faults } from "./words.en.js";

export interface FlipInput {
  /** Up to 1,000,000 signs, such as `"++++-++"`. */
  row: string;
}

/** What `trace` takes besides the puzzle and the strategy. */
export type TraceParameters = FlipInput;

const guarded = guard(faults);

/** Two players take turns to turn `++` into `--`. Who cannot move loses. */
export const flip = {
  /** Whether the player to move can force a win. */
  canWin: (input: FlipInput): boolean => guarded(flipCanWin, input),
  /** Every move that forces a win, as the 0-based index of its left `+`, ascending. */
  winningMoves: (input: FlipInput): number[] => Array.from(guarded(flipWinningMoves, input)),
};
