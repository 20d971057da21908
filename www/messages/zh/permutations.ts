import type { PermutationsFault } from "#wasm";
import type { FaultMessages } from "../explain.js";

export const permutationsFaults: FaultMessages<PermutationsFault> = {};
