import type { TwentyFourFault } from "#wasm";
import type { FaultMessages } from "../explain.js";

export const twentyFourFaults: FaultMessages<TwentyFourFault> = {};
