import type { FlipFault } from "#wasm";
import type { FaultMessages } from "../explain.js";
import { grouped } from "../format.js";

export const flipFaults: FaultMessages<FlipFault> = {
  "not-a-sign": ({ found, position }, field) =>
    `${field} takes only + and -, but has “${found}” at position ${grouped(position)}.`,
  "no-pair-there": ({ turn, index }, field) =>
    `Move ${turn} in ${field} cannot be played: no ++ starts at index ${index}, counting from 0.`,
};
