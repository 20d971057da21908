import { grouped } from "../../../base/format.js";
import type { author as english } from "../en/author.js";

export const author: typeof english = {
  noCode: "“代码行号”需要你的代码：请在标签里放一个代码块（<pre>），或用 source 属性给出。",
  longSource: (lines, characters) =>
    `代码超过了 ${grouped(lines)} 行或 ${grouped(characters)} 个字符的上限。`,
  notLines: (found) =>
    `“代码行号”要写成锚点加行号，如“enter:1 solution:3 choose:8-9”${found && `，不能是“${found}”`}。`,
  unknownAnchor: (found, known) => `这个搜索没有“${found}”这个锚点，可选：${known.join("、")}。`,
  noSuchLine: (found, lines) => `“代码行号”里有“${found}”，但代码只有 ${grouped(lines)} 行，行号从 1 起。`,
  unnamedSentence: (found) =>
    `每句“解说”都要以步数开头，如“8: 走进了死路。 | solution:1: 找到了。”，而“${found}”没有。`,
  longSentence: (step, limit) => `步骤 ${step} 的解说超过了 ${grouped(limit)} 个字符的上限。`,
  manySentences: (limit) => `“解说”超过了 ${grouped(limit)} 句的上限。`,
  missingStep: (step) => `“解说”里写了“${step}”，但这个搜索没有这一步。`,
};
