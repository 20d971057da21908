import type { ParenthesesFault } from "#wasm";
import type { FaultMessages } from "../explain.js";
import { counted } from "../format.js";

export const parenthesesFaults: FaultMessages<ParenthesesFault> = {
  "not-a-bracket": ({ found, position }, field) =>
    `Character ${position} of ${field} is “${found}”. Only ( and ) are allowed.`,
  unopened: ({ position }, field) =>
    `${field} is not balanced: the ) at position ${position} closes nothing.`,
  unclosed: ({ count }, field) => `${field} is not balanced: it leaves ${counted(count, "bracket")} open.`,
  "too-many-pairs": ({ n }) => `No string starts like that: each has only ${counted(n, "pair")}.`,
};
