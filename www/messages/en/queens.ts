import type { QueensFault } from "#wasm";
import type { FaultMessages } from "../explain.js";

export const queensFaults: FaultMessages<QueensFault> = {};
