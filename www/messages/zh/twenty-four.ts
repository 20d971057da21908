import type { TwentyFourFault } from "#wasm";
import type { FaultMessages } from "../explain.js";

export const twentyFourFaults: FaultMessages<TwentyFourFault> = {
  "not-a-card": ({ found }) => `“${found}”不是一张牌。请用 0 到 9,999 的整数，或 A、J、Q、K。`,
  "ambiguous-cards": ({ suggestion }) => `牌与牌之间没有分隔，会有歧义。是想输入 ${suggestion} 吗？`,
  "empty-expression": () => "算式是空的。请用 + - * / 和括号，把每张牌各用一次。",
  "stray-character": ({ found, position }) =>
    `第 ${position} 个字符“${found}”不该出现在这里。只能用牌、+ - * / 和括号。`,
  "missing-number": ({ position }) => `第 ${position} 个字符处缺少一张牌或左括号。`,
  "missing-operator": ({ position }) => `第 ${position} 个字符前缺少运算符，请用 + - * 或 /。`,
  "unary-minus": ({ position }) => `第 ${position} 个字符的减号前没有被减数。减号只能放在两个数之间。`,
  "unmatched-bracket": ({ position }) => `第 ${position} 个字符的括号没有配对。`,
  "nested-too-deep": ({ max }) => `括号最多只能嵌套 ${max} 层。`,
  "not-in-hand": ({ found, held }) =>
    held
      ? `${found} 用多了：手里只有 ${held} 张。`
      : `手里没有 ${found}。只能用给出的牌，也不能把数字拼在一起。`,
  "unused-cards": ({ cards }) => `每张牌都要用到。还没用：${cards.join("、")}。`,
  "divides-by-zero": ({ cards }) =>
    `不能除以 0${cards.length > 1 ? `：由 ${cards.join("、")} 算出的除数等于 0` : ""}。`,
  "wrong-value": ({ value, target }) => `结果是 ${value}，不是 ${target}。`,
  "wrong-claim": ({ found, target }) => `结果是 ${target}，但等号后面写的是“${found}”。`,
  "not-a-card-move": ({ found }) =>
    `“${found}”不是有效的一步。请用 + - * 或 / 连接两个还有数的位置，如 a+b。`,
  "no-such-hand": ({ target }) => `这个难度下，没有四张 1 到 13 的牌能算出 ${target}。请换个难度或目标数。`,
};
