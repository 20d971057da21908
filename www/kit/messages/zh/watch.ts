import { grouped } from "../../../base/format.js";
import type { watch as english } from "../en/watch.js";

const UNITS = { nodes: "个节点", steps: "步" };

/** With its measure word. */
const measured = (landmark: string) => `${landmark === "解" ? "个" : "次"}${landmark}`;

export const watch: typeof english = {
  play: "播放",
  pause: "暂停",
  first: "回到开头",
  back: "上一步",
  forward: "下一步",
  last: "跳到结尾",
  over: "跳过这棵子树",
  out: "跳出当前调用",
  landmarks: { solution: "解", prune: "剪枝", cutoff: "截断" },
  previous: (landmark) => `上一${measured(landmark)}`,
  next: (landmark) => `下一${measured(landmark)}`,
  more: "更多控件和图例",
  scrubber: "步数",
  leaveRange: "当前只播放这几步，点击显示完整搜索",
  speed: "速度",
  perSecond: (steps) => `${steps} 步/秒`,
  position: (step, last, growing) => `第 ${grouped(step)} / ${grouped(last)}${growing ? "+" : ""} 步`,
  counters: { nodes: "节点", pruned: "剪枝", solutions: "解" },

  noSuchStep: (asked, shown) => `这次搜索没有“${asked}”这一步，已转到最近的第 ${grouped(shown)} 步。`,
  notARange: "“范围”必须是先后两步，例如 40..90 或 solution:1..end。",
  noneThatWay: (landmark, later) => `${later ? "后面" : "前面"}没有${landmark}了。`,
  outsideRange: (landmark, later, first, last) =>
    `${later ? "下" : "上"}一${measured(landmark)}不在本图的范围（第 ${grouped(first)} 到 ${grouped(last)} 步）内。`,
  lineNotReached: "这一行之后不会再执行。",
  lineOutsideRange: (first, last) =>
    `这一行下次执行时，已超出本图的范围（第 ${grouped(first)} 到 ${grouped(last)} 步）。`,
  limits: {
    "step-limit": "搜索还没结束，但演示最多到十亿步。",
    "memo-limit": "搜索还没结束，但演示最多记忆一百万个值。",
  },

  panels: {
    board: "图示",
    tree: "搜索树",
    code: "代码",
    variables: "变量",
    results: "结果",
    stack: "调用栈",
    table: "表格",
  },
  headings: {},
  key: {
    button: "图例",
    name: "图例",
    marks: {
      current: "一次调用；蓝色是当前路径",
      pruned: "剪枝：行不通的选择",
      solution: "一个解",
      remembered: "之前见过：命中记忆，或重复的解",
      folded: "折叠的子树，数字是节点数",
      winning: "制胜的一步",
      cutoff: "截断：其余选择不再尝试",
      choose: "做选择的代码",
      undo: "撤销选择的代码",
    },
    changes: { added: "新增", altered: "改变", removed: "移除" },
  },

  editCode: "修改这段代码",
  codeLanguage: "编程语言",
  unheeded: (field) => `这段程序没有采用图中的“${field}”。`,
  runToLine: "运行到这一行",
  depth: (calls) => `深度 ${calls}`,
  memo: "记忆表",
  entries: (count) => `${grouped(count)} 项`,

  tree: {
    name: "搜索树",
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示整棵树",
    follow: "跟随当前节点",
    winning: (item) => `${item}，制胜的一步`,
    item(label, kind, nodes, solutions, value) {
      const state = {
        node: "",
        folded: `已折叠，${grouped(nodes)} 个节点${solutions ? `，${grouped(solutions)} 个解` : ""}`,
        solution: "解",
        repeat: "重复的解",
        failed: "未通过检查",
        refused: "已剪枝",
        memo: "命中记忆",
        cutoff: "其余选择已跳过",
      }[kind];
      return [label || (kind !== "cutoff" && "根节点"), state, value && `值为 ${value}`]
        .filter(Boolean)
        .join("，");
    },
  },

  comparison: {
    chart: "每层的节点数（对数刻度）",
    counting: "还在统计…",
    unfinished: "搜索太长，无法跑完，因此没有总数可以比较。",
    equal: (cost, unit) => `在这个输入上，两者都用了 ${grouped(cost)} ${UNITS[unit]}。`,
    saved: (better, worse, unit, percent) =>
      `“${better.name}”用了 ${grouped(better.cost)} ${UNITS[unit]}，“${worse.name}”${worse.complete ? "用了" : "则超过"} ${grouped(worse.cost)} ${UNITS[unit]}；前者${worse.complete ? "" : "至少"}省下 ${grouped(worse.cost - better.cost)} ${UNITS[unit]}，即 ${percent}%。`,
  },

  keys: [
    ["Space", "播放或暂停"],
    ["← →", "上一步、下一步"],
    ["Home End", "开头、结尾"],
    ["O", "跳过子树"],
    ["U", "跳出，回到调用者"],
    ["S", "下一个解；加 Shift 为上一个"],
    ["P", "下一次剪枝或截断；加 Shift 为上一次"],
    ["+ -", "加速、减速"],
    ["← → ↑ ↓", "在搜索树中：在节点间移动"],
    ["Enter E", "在搜索树中：转到该节点那一步；展开或折叠"],
  ],
};
