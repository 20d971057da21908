import { grouped } from "../../base/format.js";
import type { share as english } from "./words.en.js";

export const share: typeof english = {
  actions: { share: "分享", embed: "嵌入", export: "导出" },
  from: "起始步",
  to: "结束步",
  stepHint: "可填数字，或 solution:1、prune:3、end。",
  fallback: (name) => `这里是一张动态图（${name}），需要启用 JavaScript。`,

  link: {
    title: "分享链接",
    label: "链接",
    copied: "链接已复制。",
    copiedAt: (step) => `已复制第 ${grouped(step)} 步的链接。`,
    refused: "浏览器不允许自动复制，请手动复制下面的链接。",
    local: "这个链接只能在本机打开。",
  },

  embed: {
    title: "嵌入这张图",
    preview: "预览",
    panels: "面板",
    panelNames: { board: "图示", tree: "搜索树", code: "代码", stack: "调用栈", table: "表格" },
    steps: "步骤",
    step: "打开时",
    options: "选项",
    flags: { autoplay: "自动播放", loop: "循环播放", editable: "显示输入框" },
    code: "编程语言",
    theme: "主题",
    themes: { auto: "自动", light: "浅色", dark: "深色" },
    form: "粘贴到你的网页里",
    forms: { tag: "标签", iframe: "iframe" },
    snippet: "嵌入代码",
    download: "下载 retrace-figure.js",
    tagNote: "把 retrace-figure.js 和网页放在同一目录。只需这一个文件，它不会发出任何网络请求。",
    iframeNote: "图从本站加载。脚本可以不要，它的作用是让 iframe 的高度与图一致。",
    localNote: "这个地址只在本机有效。请先发布 Retrace 的 dist 目录，再从那里嵌入；或者改用标签。",
  },

  export: {
    title: "导出",
    tree: "包含搜索树",
    table: "包含表格",
    still: "当前这一步",
    animation: "动画",
    animatedSvg: "SVG 动画",
    animationNote: "SVG 动画体积小，能在 GitHub 的 README 里播放；GIF 几乎到处都能用。",
    page: "动态图",
    html: "HTML 文件",
    pageNote: "所有内容都在一个文件里，不联网也能直接打开。",
    onlyInWatch: "图片和动画取自搜索的步骤，请切换到“演示”模式后再导出。",
    step: (step) => `第 ${grouped(step)} 步`,
    finding: "正在查找这些步骤…",
    plan: (first, last, frames, seconds) =>
      `第 ${grouped(first)} 步到第 ${grouped(last)} 步：共 ${frames} 帧，约 ${seconds} 秒。`,
    backwards: (first, last) => `起始步（第 ${grouped(first)} 步）不能晚于结束步（第 ${grouped(last)} 步）。`,
    tooLong: (limit) => `动画最多 ${limit} 帧，这个范围的步数超出了上限。请缩小范围，或选择跳步。`,
    sample: (limit) => `均匀跳步，只取 ${limit} 帧`,
    progress: "进度",
    saved: (name, kilobytes) => `已保存 ${name}（${grouped(kilobytes)} KB）。`,
    failed: (cause) => `导出失败：${cause}`,
  },
};
