import { coinsCount, coinsList } from "#wasm";
import type { Paging, Whole, Wholes } from "../../library/inputs.js";
import { guarded } from "../../library/runtime.js";

export interface CoinsInput {
  /** In the smallest unit, such as cents. */
  amount: Whole;
  /** Values from 1 to 1,000,000; 1, 5, 10 and 25 if absent. A repeated coin is one coin. */
  coins?: Wholes;
}

/** The ways to make an amount from unlimited coins, order ignored. */
export const coins = {
  /** The exact number of ways, or its remainder by a `modulus` from 1 to 2^63. */
  count: (input: CoinsInput & { modulus?: Whole }): bigint => guarded(coinsCount, input),

  /** Each way as how many of each coin, coins ascending. The fewest small coins come first. */
  list(input: CoinsInput & Paging): number[][] {
    const [kinds, counts] = guarded(coinsList, input);
    const ways: number[][] = [];
    for (let next = 0; next < counts.length; ) {
      // Several times quicker than slicing, and the array gets no spare room.
      const way = new Array<number>(kinds);
      for (let kind = 0; kind < kinds; kind++) way[kind] = counts[next++] as number;
      ways.push(way);
    }
    return ways;
  },
};
