import type { CoinsFault } from "#wasm";
import type { FaultMessages } from "../explain.js";

export const coinsFaults: FaultMessages<CoinsFault> = {
  "not-smallest-unit": (_, field) =>
    `${field}只能填整数。请换算成最小单位（比如“分”）：写 150，不要写 1.50。`,
  "too-large-for-coins": ({ exponent }, field) =>
    `${field}超过了这组硬币的上限（约 10^${exponent}）。面值不超过 16 种、最小公倍数不超过 100,000 时，不受此限制。`,
};
