// Undoes what copying from a web page or a chat does to a program. Every line stays where it is.
import type { CodeLanguage } from "../language.js";

/** Comments and strings. They are matched together, so that neither starts inside the other. */
const PROSE: Record<CodeLanguage, RegExp> = {
  python: /#.*|("""|''')(?:\\[\s\S]|[^\\])*?\1|(["'])(?:\\[\s\S]|[^\\\n])*?\2/g,
  javascript: /\/\/.*|\/\*[\s\S]*?\*\/|`(?:\\[\s\S]|[^\\])*?`|(["'])(?:\\[\s\S]|[^\\\n])*?\1/g,
};

/** Stands for each character of a comment or a string. */
const HIDDEN = "\0";
const FENCE = /^\s*(?:`{3,}|~{3,})[^`]*$/;
const TAB_WIDTH = 4;

/** The source with its comments and strings hidden, line breaks in them included. It is as long. */
export function codeOf(language: CodeLanguage, source: string): string {
  return source.replace(PROSE[language], (prose) => HIDDEN.repeat(prose.length));
}

export function cleanSource(language: CodeLanguage, pasted: string): string {
  const source = withoutFence(pasted.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  // A margin of tabs is no mixture, and a mixture may hide a margin.
  const repairs = [withPlainSpaces, withoutMargin, withOneIndent, withoutMargin];
  return repairs.reduce((text, repair) => repair(language, text), source);
}

/** Whether two programs differ only in blank lines around them and spaces at line ends, as after an editor. */
export function isSameSource(language: CodeLanguage, one: string, other: string): boolean {
  const trimmed = (pasted: string) => {
    const source = cleanSource(language, pasted);
    const code = codeOf(language, source);
    const outsideStrings = (spaces: string, at: number) =>
      code[at + spaces.length] === HIDDEN ? spaces : "";
    return source.replace(/(?<![ \t])[ \t]+$/gm, outsideStrings).trim();
  };
  return trimmed(one) === trimmed(other);
}

function withoutFence(source: string): string {
  const lines = source.split("\n");
  const opening = lines.findIndex((line) => line.trim());
  if (!FENCE.test(lines[opening] ?? "")) return source;
  const closing = lines.findLastIndex((line) => FENCE.test(line));
  return lines.map((line, index) => (index === opening || index === closing ? "" : line)).join("\n");
}

function withPlainSpaces(language: CodeLanguage, source: string): string {
  const code = codeOf(language, source);
  return source.replace(/[\p{Zs}\u200b\ufeff]/gu, (space, at: number) => {
    if (code[at] === HIDDEN) return space;
    if (space === "\u3000") return "  ";
    return /\p{Zs}/u.test(space) ? " " : "";
  });
}

/** Python refuses indents that mix tabs and spaces, though they line up on screen. */
function withOneIndent(language: CodeLanguage, source: string): string {
  const code = codeOf(language, source);
  const indents = code.match(/^[ \t]+(?=\S)/gm)?.join("") ?? "";
  if (!indents.includes(" ") || !indents.includes("\t")) return source;
  const widen = (spaces: string, character: string) =>
    spaces + " ".repeat(character === "\t" ? TAB_WIDTH - (spaces.length % TAB_WIDTH) : 1);
  return source.replace(/^[ \t]+/gm, (indent, at: number) =>
    code[at] === HIDDEN ? indent : [...indent].reduce(widen, ""),
  );
}

/** Whatever indented every statement did the same to the lines of a long string. */
function withoutMargin(language: CodeLanguage, source: string): string {
  const indents = codeOf(language, source).match(/^[ \t]*(?=[^\s\0])/gm) ?? [];
  const [margin] = indents.sort((a, b) => a.length - b.length);
  if (!margin || !indents.every((indent) => indent.startsWith(margin))) return source;
  return source.replace(new RegExp(`^${margin}`, "gm"), "");
}
