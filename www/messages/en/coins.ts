import type { CoinsFault } from "#wasm";
import type { FaultMessages } from "../explain.js";

export const coinsFaults: FaultMessages<CoinsFault> = {
  "not-smallest-unit": (_, field) =>
    `${field} takes whole numbers. Count in the smallest unit, such as cents: 150, not 1.50.`,
  "too-large-for-coins": ({ exponent }, field) =>
    `${field} is over the limit for these coins, about 10^${exponent}. Up to 16 coins whose least common multiple is at most 100,000 have no such limit.`,
};
