import type { FlipFault } from "#wasm";
import type { FaultMessages } from "../explain.js";

export const flipFaults: FaultMessages<FlipFault> = {};
