import { parenthesesCount, parenthesesLines, parenthesesList, parenthesesRank } from "#wasm";
import type { Bytes, Paging, Whole } from "../../library/inputs.js";
import { guarded } from "../../library/runtime.js";
import { entriesOf } from "../../lists/blocks.js";

export interface ParenthesesInput {
  /** The number of pairs, from 0 to 1,000. */
  n: Whole;
}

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
