// A listing's source as lines: anchors taken off, tokens told apart.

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

/** A line may end in a comment that names its anchors, such as `# @solution @return`. */
export function linesOf(source: string): Line[] {
  return source
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [code = "", anchors] = line.split(/\s*(?:#|\/\/) @/);
      return { code, anchors: anchors?.split(" @") ?? [] };
    });
}

// The listings are ours and short, so one pattern does for all five languages.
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
