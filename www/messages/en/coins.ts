import type { CoinsFault } from "#wasm";
import type { FaultMessages } from "../explain.js";

export const coinsFaults: FaultMessages<CoinsFault> = {};
