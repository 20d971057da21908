import { grouped } from "../../../base/format.js";
import type { figure as english } from "../en/figure.js";

export const figure: typeof english = {
  mode: "模式",
  modes: { watch: "演示", solve: "求解", play: "试玩" },
  strategy: "策略",
  compare: "对比",
  noCompare: "不对比",
  forExample: (value) => `如 ${value}`,
  working: "正在计算…",
  cancel: "取消",
  cancelled: "已取消。",
  retry: "重试",
  solveGoesFurther: "改用“求解”，上限更高",
  copy: "复制",
  copied: "已复制",
  notCopied: "无法复制",
  close: "关闭",
  fullScreen: "全屏",
  shortcuts: "键盘快捷键",
  keys: [
    ["Tab", "移到下一个控件"],
    ["F", "全屏"],
    ["?", "显示本列表"],
  ],
  noPuzzle: (puzzles) => `这张图缺少 puzzle 属性，可选：${puzzles.join("、")}。`,
  leftOut: (found, puzzles) => `这份脚本里没有“${found}”这道题，构建时只选了 ${puzzles.join("、")}。`,
  noGame: (games) => `这道题没有试玩模式。${games.length ? `mode="play" 适用于 ${games.join("、")}。` : ""}`,
  moreTypos: (first) => `还有更多名称无法识别，从“${first}”开始。`,
  linkTooLong: (limit) => `这个链接超过了 ${grouped(limit)} 个字符的上限，因此没有打开。`,
  notASpeed: "speed 必须是大于 0 的数，单位是每秒步数。",
  noWasm:
    "当前页面或浏览器不允许运行 WebAssembly，动态图无法启动。内容安全策略（CSP）需要包含 'wasm-unsafe-eval'。",
  oldBrowser: (feature, oldest) =>
    `当前浏览器不支持 ${feature}，动态图无法启动。请使用 ${oldest.join("、")} 或更新的版本。`,
  engineStopped: "动态图意外停止，原因可以查看浏览器的控制台。",
};
