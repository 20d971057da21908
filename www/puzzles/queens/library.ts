import { queensCount, queensFind, queensList } from "#wasm";
import { guard } from "../../kit/library/guard.js";
import type { Paging, Whole } from "../../kit/library/inputs.js";
import { split } from "../../kit/lists/split.js";
import { faults } from "./words.en.js";

export interface QueensInput {
  /** The side of the board, and the number of queens. */
  n: Whole;
  /** Queens already placed: `"b4 d5"` or `["b4", "d5"]`, with a1 at the bottom left. */
  given?: string | readonly string[];
}

/** What `trace` takes besides the puzzle and the strategy. */
export type TraceParameters = QueensInput & {
  /** How the steps name squares: `"chess"` if absent, or `"index"` for (row,column). */
  coordinates?: "chess" | "index";
};

const guarded = guard(faults);

/** N-Queens. A solution is the 0-based column of each row's queen, top row first. */
export const queens = {
  /** The number of solutions, for n up to 22. `fundamental` counts up to rotation and reflection. */
  count(input: QueensInput & { fundamental?: boolean | string }): bigint {
    return guarded(queensCount, input);
  },

  /** Solutions in lexicographic order, for n up to 16. */
  list(input: QueensInput & Paging): number[][] {
    return split(...guarded(queensList, input));
  },

  /** Any one solution, or null if there is none. n goes up to 1,000,000, or to 26 with `given`. */
  find(input: QueensInput): number[] | null {
    const columns = guarded(queensFind, input);
    return columns ? Array.from(columns) : null;
  },
};
