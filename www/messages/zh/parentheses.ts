import type { ParenthesesFault } from "#wasm";
import type { FaultMessages } from "../explain.js";

export const parenthesesFaults: FaultMessages<ParenthesesFault> = {
  "not-a-bracket": ({ found, position }, field) =>
    `${field}的第 ${position} 个字符是“${found}”，只能用 ( 和 )。`,
  unopened: ({ position }, field) => `${field}的括号不匹配：第 ${position} 位的 ) 没有对应的 (。`,
  unclosed: ({ count }, field) => `${field}的括号不匹配：还有 ${count} 个 ( 没有闭合。`,
  "too-many-pairs": ({ n }) => `没有这样开头的括号串：每个串只有 ${n} 对括号。`,
};
