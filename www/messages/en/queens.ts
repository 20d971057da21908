import type { QueensFault } from "#wasm";
import type { FaultMessages } from "../explain.js";
import { counted } from "../format.js";

export const queensFaults: FaultMessages<QueensFault> = {
  "not-a-square": ({ found }, field) =>
    `“${found}” in ${field} is not a square. Write a column letter and a row number, such as b4 d5.`,
  "off-the-board": ({ found, last }, field) =>
    `${found} in ${field} is off the board, which runs from a1 to ${last}.`,
  "queens-attack": ({ first, second }, field) =>
    `The queens on ${first} and ${second} attack each other. No two in ${field} may share a row, column or diagonal.`,
  "fundamental-with-given": () =>
    "fundamental cannot be used with given, because turning the board moves the given queens. Leave one of them out.",
  "too-large-for-given": ({ max }, field) => `With given queens, ${field} is over the limit of ${max}.`,
  "lifts-given": ({ square }, field) => `${field} lifts the queen on ${square}, but given queens stay put.`,
  "too-many-queens": ({ max }, field) =>
    `${field} puts more than ${counted(max, "queen")} on the board. Lift one before placing another.`,
};
