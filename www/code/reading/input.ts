// The `input` line, as problem statements print it. It is only cut into arguments here: JSON or the
// program's own language reads each one.
import { type Token, tokenizer, tokTypes } from "acorn";
import type { CodeLanguage } from "../language.js";

/**
 * A value is JSON, with numbers as they were written: `1.0`, or thirty digits. What JSON cannot say,
 * such as `(0, 0)` or `{1: [2]}`, is an expression of the program's own language.
 */
export type Argument = { name?: string } & ({ json: string } | { expression: string });

export type Input =
  | { kind: "none" }
  | { kind: "values"; values: Argument[] }
  /** An expression, to be evaluated at the program's top level. */
  | { kind: "call"; text: string };

const STRING = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[“”][^“”\n]*[“”]|[‘’][^‘’\n]*[‘’])/;
const HEADING = /^\s*(?:(?:example|示例)\s*\d*\s*:)?[\s*]*(?:(?:input|输入)\**\s*:\**)?/i;
const ANSWER = /\**(?:\b(?:output|expected|explanation)|输出|解释)\**\s*:/i;
const CALL = /^(?:new\s+)?[\p{ID_Start}_$][\p{ID_Continue}$.]*\s*\(/u;
const NAME = /^([\p{ID_Start}_$][\p{ID_Continue}$]*)\s*((?:\[\])*)\s*=(?!=)\s*/u;

/** Punctuation that Unicode's own folding leaves alone. */
const LOOKALIKES: Record<string, string> = { "【": "[", "】": "]", "、": ",", "−": "-", "–": "-" };

const CONSTANTS: Record<CodeLanguage, Record<string, string>> = {
  python: { true: "True", false: "False", null: "None" },
  javascript: { True: "true", False: "false", None: "null" },
};

const OPENING = [tokTypes.bracketL, tokTypes.braceL, tokTypes.parenL, tokTypes.dollarBraceL];
const CLOSING = [tokTypes.bracketR, tokTypes.braceR, tokTypes.parenR];

/** Throws a `SyntaxError`, whose message is the part that cannot be read. */
export function readInput(language: CodeLanguage, pasted: string): Input {
  const text = tidy(pasted);
  if (!text) return { kind: "none" };
  if (CALL.test(text)) return { kind: "call", text: inWordsOf(language, text) };
  const values = splitArguments(text).map((part): Argument => {
    const [label = "", name, dimensions] = NAME.exec(part) ?? [];
    const written = part.slice(label.length);
    const value = dimensions ? withBrackets(written) : written;
    // Neither language would read 010 as the reader meant it.
    if (!value || /^0\d+$/.test(value)) throw new SyntaxError(part);
    const json = asJson(value);
    return { name, ...(json ? { json } : { expression: inWordsOf(language, value) }) };
  });
  return { kind: "values", values };
}

/** Plain punctuation and straight quotes, without the labels and the answer around the arguments. */
function tidy(pasted: string): string {
  let text = "";
  for (const [index, part] of pasted.split(STRING).entries()) {
    if (index % 2) {
      text += /^["']/.test(part) ? part : JSON.stringify(part.slice(1, -1));
      continue;
    }
    const plain = part
      .normalize("NFKC")
      .replace(/\p{Cf}|[`。]/gu, "")
      .replace(/./g, (character) => LOOKALIKES[character] ?? character);
    const [beforeAnswer = ""] = plain.split(ANSWER);
    text += beforeAnswer;
    if (beforeAnswer !== plain) break;
  }
  return text.replace(HEADING, "").trim();
}

function inWordsOf(language: CodeLanguage, text: string): string {
  return outsideStrings(text, (code) =>
    code.replace(/\b(?:true|false|null|none)\b/gi, (word) => CONSTANTS[language][word] ?? word),
  );
}

/** An array that is named as in C, `arr[] = {1, 2}`, may have C's braces too. */
function withBrackets(text: string): string {
  return outsideStrings(text, (code) => code.replaceAll("{", "[").replaceAll("}", "]"));
}

function outsideStrings(text: string, change: (code: string) => string): string {
  return text
    .split(STRING)
    .map((part, index) => (index % 2 ? part : change(part)))
    .join("");
}

function tokensOf(text: string): Token[] {
  try {
    return [...tokenizer(text, { ecmaVersion: "latest" })];
  } catch {
    throw new SyntaxError(text);
  }
}

/** Outside brackets, an argument ends at a comma, a semicolon, a line's end or the next `name =`. */
function splitArguments(text: string): string[] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of tokensOf(text)) {
    if (depth === 0 && (token.type === tokTypes.comma || token.type === tokTypes.semi)) {
      parts.push([]);
      continue;
    }
    const last = parts.at(-1)?.at(-1);
    if (depth === 0 && last && last.type !== tokTypes.eq) {
      if (text.slice(last.end, token.start).includes("\n") && token.type !== tokTypes.eq) parts.push([]);
      else if (NAME.test(text.slice(token.start))) parts.push([]);
    }
    parts.at(-1)?.push(token);
    if (OPENING.includes(token.type)) depth++;
    if (CLOSING.includes(token.type) && --depth < 0) break;
  }
  const texts = parts
    .filter((part) => part.length)
    .map((part) => text.slice(part[0]?.start, part.at(-1)?.end));
  if (depth !== 0 || !texts.length) throw new SyntaxError(texts.at(-1) ?? text);
  return texts;
}

function asJson(value: string): string | undefined {
  const text = inWordsOf("javascript", value);
  const tokens = tokensOf(text);
  const json = tokens
    .map((token, index) => {
      if (token.type === tokTypes.string) return JSON.stringify((token as Token & { value: string }).value);
      if (token.type === tokTypes.comma && tokens[index + 1]?.type === tokTypes.bracketR) return "";
      // The space keeps `1 2` from becoming 12.
      const gap = token.type === tokTypes.num && tokens[index - 1]?.type === tokTypes.num ? " " : "";
      return gap + text.slice(token.start, token.end);
    })
    .join("");
  try {
    JSON.parse(json);
    return json;
  } catch {
    return undefined;
  }
}
