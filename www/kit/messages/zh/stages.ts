import type { stages as english } from "../en/stages.js";

export const stages: typeof english = {
  pages: { first: "第一页", back: "上一页", forward: "下一页", last: "最后一页" },
  hint: "提示",
  undo: "撤销",
  restart: "重新开始",
};
