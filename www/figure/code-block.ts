// The code block inside a figure's tag, as plain text again after the host's Markdown and highlighter.

export interface CodeBlock {
  source: string;
  /** The label after the fence, such as `java`, where the host keeps it. */
  language: string | undefined;
}

/** What hosts put in a block that is not its code. `.boring` is mdBook's hidden lines. */
const EXTRAS = 'button, script, style, [hidden], [aria-hidden="true"], .boring, .md-annotation';
/** Some hosts give these to whole lines too, so only one that holds nothing but numbers is a gutter. */
const GUTTERS = [
  ".gutter, .ln, .lnt, .lineno, .linenos, .linenumber, .line-number, .hljs-ln-numbers, .pre-numbering",
  '[style*="user-select"]',
].join();
/** Elements that are a line, whether or not a line break follows. */
const LINES = "div, p, li, tr, code + code, .line, .code-line, .token-line, [data-line]";

const LABEL_IN_CLASS = /(?:^|\s)(?:language|lang|highlight(?:-source)?)-([\w+#-]+)/;
/** Hexo, Pandoc and older highlight.js write the label as a bare class after their own. */
const LABEL_AFTER_CLASS = /^(?:highlight|sourceCode|hljs) ([\w+#]+)(?:\s|$)/;
const NO_LABEL = /^(?:text|txt|plain|plaintext|none|default|undefined|fallback|rouge|notranslate)$/;

export function codeBlockIn(element: Element): CodeBlock | undefined {
  // In a table, the line numbers are a <pre> of their own.
  const pre = [...element.querySelectorAll("pre")].find((pre) => !isOnlyNumbers(pre));
  return pre && { source: tidySource(textOf(pre)), language: labelOf(pre, element) };
}

/** Without the blank lines around it and the indentation of the page that it was written in. */
export function tidySource(source: string): string {
  const lines = source
    .replaceAll("\u00a0", " ")
    .trimEnd()
    .split(/\r\n?|\n/);
  const written = lines.filter((line) => line.trim());
  const indent = written.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines
    .slice(lines.indexOf(written[0] ?? ""))
    .map((line) => line.slice(indent))
    .join("\n");
}

function isOnlyNumbers({ textContent }: Element): boolean {
  return !/[^\d\s]/.test(textContent ?? "");
}

function textOf(pre: Element): string {
  const copy = pre.cloneNode(true) as Element;
  for (const extra of copy.querySelectorAll(EXTRAS)) extra.remove();
  for (const gutter of copy.querySelectorAll(GUTTERS)) {
    if (isOnlyNumbers(gutter) && !gutter.matches(".line, .code-line")) gutter.remove();
  }
  const pieces: string[] = [];
  let isInLine = false;
  const write = (text: string) => {
    pieces.push(text);
    if (text) isInLine = !text.endsWith("\n");
  };
  const read = (node: Node) => {
    if (node instanceof Text) write(node.data);
    if (!(node instanceof Element)) return;
    if (node.matches("br")) write("\n");
    if (node.matches(LINES) && !node.querySelector(LINES)) {
      if (isInLine) write("\n");
      isInLine = true;
    }
    node.childNodes.forEach(read);
  };
  // Beside a <code> there may be a title.
  const codes = copy.querySelectorAll(":scope > code");
  (codes.length ? codes : copy.childNodes).forEach(read);
  return pieces.join("");
}

function labelOf(pre: Element, figure: Element): string | undefined {
  let element: Element | null = pre.querySelector("code") ?? pre;
  for (; element && element !== figure; element = element.parentElement) {
    const label =
      element.getAttribute("data-lang") ??
      element.getAttribute("data-language") ??
      (LABEL_IN_CLASS.exec(element.className) ?? LABEL_AFTER_CLASS.exec(element.className))?.[1];
    if (label && !NO_LABEL.test(label)) return label;
  }
  return undefined;
}
