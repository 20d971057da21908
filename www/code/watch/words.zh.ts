import { grouped } from "../../base/format.js";
import type { words as english } from "./words.en.js";

export const words: typeof english = {
  findings: {
    "not-copied": (name, line, step) =>
      `第 ${line} 行保存${name}时没有复制，所以到第 ${step} 步，存好的答案也跟着变了。请保存一份副本；二维的要逐行复制。`,
    "not-undone": (name, line, step) =>
      `第 ${line} 行对${name}的修改，到第 ${step} 步尝试别的选择时还在。请在递归调用之后撤销它。只有每处至多访问一次时（如洪水填充），不撤销才是对的。`,
    "result-dropped": (name, line, step) =>
      `第 ${line} 行丢掉了${name}的返回值，所以第 ${step} 步的答案传不到上一层。请返回它，或者先判断，成功就返回。`,
    "no-progress": (name, line, step, earlier) =>
      `第 ${step} 步，第 ${line} 行对${name}的调用与第 ${earlier} 步完全相同，而那次调用还没返回，所以永远不会结束。请让每次调用的问题变小，或者标记访问过的地方。`,
    "repeated-answers": (name, line, step, earlier) =>
      `${name}里同一个答案出现了两次，都来自第 ${line} 行：第 ${earlier} 步和第 ${step} 步。如果答案不该重复，请跳过同一层里已经试过的相同选择。`,
    "state-survives": (name, line) =>
      `第 ${line} 行创建的${name}会把内容留到下一次，所以再调用一次，结果就不同了。请在函数内部重新创建它。`,
    "leaked-variable": (name, line, step) =>
      `第 ${line} 行的循环没有声明${name}，所有调用共用它，到第 ${step} 步它已被更深的调用改掉。请用 let 声明。`,
  },
  given: {
    saved: (answer, name) => `把 ${answer} 存入 ${name}`,
    counted: (answer, name, total) => `${answer === total ? "" : `算上 ${answer}，`}${name} 增加到 ${total}`,
    kept: (_, name, total) => `${name} 更新为 ${total}`,
    yielded: (answer) => `产出 ${answer}`,
    printed: (answer) => `输出 ${answer}`,
    returned: (answer) => `这次调用成功，得到 ${answer}`,
  },
  roles: { choose: "做选择：", undo: "撤销选择：", remember: "记下结果：" },
  program: "程序",
  start: (call) => `从 ${call} 开始。`,
  startProgram: "程序开始运行。",
  call: (call) => `调用 ${call}。`,
  try: (choice, call) => `尝试 ${choice}：调用 ${call}。`,
  returns: (call, value) => `${call} 返回 ${value}。`,
  ends: (call) => `${call} 结束，回到上一层。`,
  cutShort: (call) => `${call} 被中断，没能返回。`,
  over: (solutions) => `搜索结束${solutions ? `，共有 ${grouped(solutions)} 个解` : ""}。`,
  overWith: (call, value) => `搜索结束：${call} 返回 ${value}。`,
  tested: (tests, outcome) =>
    `“${tests.join("”和“")}”${tests.length > 1 ? "都" : ""}${outcome ? "成立" : "不成立"}`,
  onLine: (line, tested) => `第 ${line} 行的${tested}`,
  with: (tested, values) => `${tested}：${values.join("，")}`,
  skip: (choice, why) => `跳过${choice ? ` ${choice}` : "这个选择"}，因为${why}。`,
  deadEnd: (why) => `此路不通，因为${why}。`,
  solution: (number, what, why) => `第 ${grouped(number)} 个解：${why && `${why}，`}${what}。`,
  repeat: (answer, step) => `又是 ${answer}：与第 ${grouped(step)} 步的解重复。`,
  memo: (call, value, isCache) => `${call} 之前算过，${isCache ? "缓存" : "记忆表"}直接给出 ${value}。`,
  change: (statement, outcome) => `“${statement}”${outcome && `，于是 ${outcome}`}。`,
  undrawn: (cell) => `${cell} 未画出`,
  noState: "这一步没有可画的状态",
};
