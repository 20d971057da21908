import type { FlipFault } from "#wasm";
import type { FaultMessages } from "../explain.js";
import { grouped } from "../format.js";

export const flipFaults: FaultMessages<FlipFault> = {
  "not-a-sign": ({ found, position }, field) =>
    `${field}只能包含 + 和 -，但第 ${grouped(position)} 个字符是“${found}”。`,
  "no-pair-there": ({ turn, index }, field) =>
    `${field}中的第 ${turn} 手无法走出：下标 ${index}（从 0 起）处没有 ++。`,
};
