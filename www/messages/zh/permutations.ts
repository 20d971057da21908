import type { PermutationsFault } from "#wasm";
import type { FaultMessages } from "../explain.js";
import { grouped } from "../format.js";

export const permutationsFaults: FaultMessages<PermutationsFault> = {
  "too-many-code-points": ({ max }, field) =>
    `${field}最多只能有 ${grouped(max)} 个码点（组合符号也算在内）。`,
  "line-break": ({ position }, field) =>
    `${field}的第 ${position} 个字符是换行符，无法每行写一个排列。请删掉它，或改用 list。`,
  "not-in-text": ({ position }) => `没有这样开头的排列：第 ${position} 个字符不在文本里，或者已经用完了。`,
};
