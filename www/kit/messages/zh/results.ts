import { grouped } from "../../../base/format.js";
import type { results as english } from "../en/results.js";

export const results: typeof english = {
  list: "已找到的解",
  found: (count) => `已找到 ${grouped(count)} 个`,
  foundLater: "在这一步之后才找到",
  empty: "（空）",
  repeat: "重复",
  notYet: "还没有解。每找到一个，就会列在这里。",
  never: (isOver) => (isOver ? "无解。" : "还没有解，这次搜索也不会找到。"),
  unlisted: (count) => `另有 ${grouped(count)} 个由记忆表直接计入，没有逐个搜到`,
  onlyValue: "这次搜索不列举解，只在最后一步得出一个答案。",
  showValue: "查看答案",

  earlier: "之前的解",
  later: "之后的解",
  goTo: "跳到第几个解",
  outOf: (count) => `/ ${grouped(count)}`,
  noSuchAnswer: (count) => `请输入 1 到 ${grouped(count)} 之间的整数。`,

  total: (count) => (count ? `共 ${grouped(count)} 个解` : "无解"),
  more: (count) => `另有 ${count} 个`,
  picture: (title, shown, more) => `${title}：${[...shown, more].filter(Boolean).join("；")}`,
};
