import { permutationsCount, permutationsLines, permutationsList, permutationsRank } from "#wasm";
import { guard } from "../../kit/library/guard.js";
import type { Bytes, Paging } from "../../kit/library/inputs.js";
import { entriesOf } from "../../kit/lists/blocks.js";
import { faults } from "./words.en.js";

export interface PermutationsInput {
  /** Up to 1,000 characters, taken literally: put in NFC and split into grapheme clusters. */
  text: string;
}

/** What `trace` takes besides the puzzle and the strategy. */
export type TraceParameters = PermutationsInput;

const guarded = guard(faults);

/** The distinct arrangements of a text, ordered by code point. */
export const permutations = {
  /** How many arrangements there are. */
  count: (input: PermutationsInput): bigint => guarded(permutationsCount, input),
  /** The arrangements, or a page of them. */
  list: (input: PermutationsInput & Paging): string[] => entriesOf(guarded(permutationsList, input)),
  /** The 0-based place of this text among its own arrangements. */
  rank: (input: PermutationsInput): bigint => guarded(permutationsRank, input),
  /** The same list as UTF-8, each entry ended by "\n". The array is the caller's own. */
  lines: (input: PermutationsInput & Paging): Bytes => guarded(permutationsLines, input),
};
