// A listing's source as lines: anchors taken off, tokens told apart.
import packedListings from "built:listings";
import { unpackBase64 } from "../engine/lzma.js";

/** Each language's name, and the extension of its listings. */
export const CODE_LANGUAGES = {
  python: ["Python", "py"],
  javascript: ["JavaScript", "js"],
  java: ["Java", "java"],
  cpp: ["C++", "cpp"],
  rust: ["Rust", "rs"],
} as const;

export type CodeLanguage = keyof typeof CODE_LANGUAGES;

export interface Line {
  code: string;
  anchors: string[];
}

let listings: Record<string, string> | undefined;

export function linesOf(listing: string, language: CodeLanguage): Line[] {
  listings ??= JSON.parse(new TextDecoder().decode(unpackBase64(packedListings)));
  const source = listings?.[`${listing}.${CODE_LANGUAGES[language][1]}`] ?? "";
  return source
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [code = "", anchors] = line.split(/\s*(?:#|\/\/) @/);
      return { code, anchors: anchors?.split(" @") ?? [] };
    });
}

// The listings are ours and short, so one pattern does for all five languages what a highlighting
// library would do at a tenth of the script's budget.
const KEYWORDS =
  "and|as|auto|bool|boolean|break|char|class|const|continue|def|elif|else|enum|false|False|final|fn|for|from|function|if|impl|import|in|include|int|is|let|long|match|mut|namespace|new|None|not|null|of|or|public|record|return|static|struct|true|True|use|using|var|void|while|yield";
const TOKEN = new RegExp(
  `("(?:\\\\.|[^"])*"|'(?:\\\\.|[^'])'|\\b\\d+\\b)|\\b(${KEYWORDS})\\b|(\\b[a-z_]\\w*(?=!?\\())`,
);
const TOKEN_KINDS = ["", "literal", "keyword", "function"];

export function tokensOf(code: string): { kind: string; text: string }[] {
  // Splitting on a pattern with three groups gives plain text and the groups in turn.
  return code
    .split(TOKEN)
    .flatMap((text, index) => (text ? [{ kind: TOKEN_KINDS[index % 4] ?? "", text }] : []));
}
