import { coinsCount, coinsList } from "#wasm";
import { guard } from "../../kit/library/guard.js";
import type { Paging, Whole, Wholes } from "../../kit/library/inputs.js";
import { split } from "../../kit/lists/split.js";
import { faults } from "./words.en.js";

export interface CoinsInput {
  /** In the smallest unit, such as cents. */
  amount: Whole;
  /** Values from 1 to 1,000,000; 1, 5, 10 and 25 if absent. A repeated coin is one coin. */
  coins?: Wholes;
}

/** What `trace` takes besides the puzzle and the strategy. */
export type TraceParameters = CoinsInput & {
  modulus?: Whole;
  /** How the search lines the coins up: `"ascending"` if absent, or as they are `"given"`. */
  order?: "ascending" | "given";
};

const guarded = guard(faults);

/** The ways to make an amount from unlimited coins, order ignored. */
export const coins = {
  /** The exact number of ways, or its remainder by a `modulus` from 1 to 2^63. */
  count: (input: CoinsInput & { modulus?: Whole }): bigint => guarded(coinsCount, input),

  /** Each way as how many of each coin, coins ascending. The fewest small coins come first. */
  list(input: CoinsInput & Paging): number[][] {
    return split(...guarded(coinsList, input));
  },
};
