import type { ParenthesesFault } from "#wasm";
import type { FaultMessages } from "../explain.js";

export const parenthesesFaults: FaultMessages<ParenthesesFault> = {};
