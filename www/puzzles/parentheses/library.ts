import { parenthesesCount, parenthesesLines, parenthesesList, parenthesesRank } from "#wasm";
import { guard } from "../../kit/library/guard.js";
import type { Bytes, Paging, Whole } from "../../kit/library/inputs.js";
import { entriesOf } from "../../kit/lists/blocks.js";
import { faults } from "./words.en.js";

export interface ParenthesesInput {
  /** The number of pairs, from 0 to 1,000. */
  n: Whole;
}

/** What `trace` takes besides the puzzle and the strategy. */
export type TraceParameters = ParenthesesInput;

const guarded = guard(faults);

/** The balanced strings of n pairs, in the order where "(" comes before ")". */
export const parentheses = {
  /** How many strings there are: the n-th Catalan number. */
  count: (input: ParenthesesInput): bigint => guarded(parenthesesCount, input),
  /** The strings, or a page of them. */
  list: (input: ParenthesesInput & Paging): string[] => entriesOf(guarded(parenthesesList, input)),
  /** The 0-based place of a balanced string among those of its length. */
  rank: (input: { text: string }): bigint => guarded(parenthesesRank, input),
  /** The same list as UTF-8, each entry ended by "\n". The array is the caller's own. */
  lines: (input: ParenthesesInput & Paging): Bytes => guarded(parenthesesLines, input),
};
