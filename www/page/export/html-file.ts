// One HTML file that holds the figure and the whole of its script.
import { scriptText } from "../share/script-text.js";
import { escapeHtml, figureTag } from "../share/snippets.js";
import type { Subject } from "../share/subject.js";

const STYLES = [
  "body { max-width: 1320px; margin: 0 auto; padding: 16px; font: 15px/1.45 system-ui, sans-serif }",
  "h1 { margin: 0; font-size: 22px }",
  "p { margin: 0 0 12px }",
  "retrace-figure { margin: 0 }",
  ".key { margin-top: 8px; font-size: 13px }",
];

export async function htmlFile(subject: Subject): Promise<Blob> {
  const { settings, options, name, language, theme, text, words } = subject;
  // In the script these letters can stand only in strings and patterns, where the escape means the same.
  const script = (await scriptText(subject)).replace(/<(?=\/?script)/gi, "\\x3c");
  const lines = [
    "<!doctype html>",
    `<html lang="${language === "zh" ? "zh-CN" : "en"}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta name="color-scheme" content="${theme}">`,
    `<title>${escapeHtml(name)} · Retrace</title>`,
    '<link rel="icon" href="data:,">',
    `<style>${STYLES.join("\n")}</style>`,
    "<main>",
    `<h1>${escapeHtml(name)}</h1>`,
    `<p>${escapeHtml(options.puzzle?.words(text).question ?? "")}</p>`,
    figureTag({ ...settings, editable: "" }, words.fallback(name)),
    // Compared trees are too narrow to hold their own key.
    ...(settings.compare ? [`<p class="key">${escapeHtml(words.export.foldKey)}</p>`] : []),
    "</main>",
    `<script>${script}</script>`,
    "</html>\n",
  ];
  return new Blob([lines.join("\n")], { type: "text/html" });
}
