import type { QueensFault } from "#wasm";
import type { FaultMessages } from "../explain.js";

export const queensFaults: FaultMessages<QueensFault> = {
  "not-a-square": ({ found }, field) => `${field} 中的“${found}”不是格子。请写列字母加行号，例如 b4 d5。`,
  "off-the-board": ({ found, last }, field) =>
    `${field} 中的 ${found} 不在棋盘上，棋盘的范围是 a1 到 ${last}。`,
  "queens-attack": ({ first, second }, field) =>
    `${first} 和 ${second} 上的皇后互相攻击。${field} 中任意两个皇后都不能同行、同列或同一条斜线。`,
  "fundamental-with-given": () =>
    "fundamental 不能与 given 同时使用，因为旋转棋盘会移动预置的皇后。请去掉其中一个。",
  "too-large-for-given": ({ max }, field) => `有预置皇后时，${field} 不能超过 ${max}。`,
  "lifts-given": ({ square }, field) => `${field} 拿起了 ${square} 上的皇后，但预置的皇后不能移动。`,
  "too-many-queens": ({ max }, field) => `${field} 使棋盘上的皇后超过了 ${max} 个。请先拿起一个再放。`,
};
