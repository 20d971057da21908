import type { PermutationsFault } from "#wasm";
import type { FaultMessages } from "../explain.js";
import { grouped } from "../format.js";

export const permutationsFaults: FaultMessages<PermutationsFault> = {
  "too-many-code-points": ({ max }, field) =>
    `${field} is over the limit of ${grouped(max)} code points, which counts every combining mark.`,
  "line-break": ({ position }, field) =>
    `Character ${position} of ${field} is a line break, so its arrangements cannot be one to a line. Remove it, or use list.`,
  "not-in-text": ({ position }) =>
    `No arrangement starts like that: character ${position} is not in the text, or is used up.`,
};
