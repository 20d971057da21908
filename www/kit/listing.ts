// A listing's source as lines, with their anchors taken off.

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
  /** Whether a message speaks of it. */
  isFlagged?: boolean;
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
