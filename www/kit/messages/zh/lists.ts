import { grouped } from "../../../base/format.js";
import type { lists as english } from "../en/lists.js";

export const lists: typeof english = {
  about: (count) => `约 ${count}`,
  exactly: (count) => `精确值：${grouped(count)}`,
  all: "全部结果",
  selected: "选中的一项",
  position: "在整个列表中的位置",
  number: (number) => `第 ${number} 项`,
  empty: "空串",
  place: "跳到序号",
  entry: "查找",
  noSuchEntry: (total, rough) => `请输入 1 到${rough ? `约 ${rough}` : ` ${grouped(total)}`} 之间的整数。`,
  copy: "复制这一项",
  download: "下载全部（文本）",
  downloadPart: "下载一部分（文本）",
  onlyPart: (count) => `整个列表太大，一个文件装不下。将下载从这一项起的 ${grouped(count)} 项。`,
  byOne: "列表中：上一项、下一项",
  byPage: "列表中：上一页、下一页",
  toEnds: "列表中：第一项、最后一项",
};
