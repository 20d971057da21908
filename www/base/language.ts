export type Language = "en" | "zh";

/** The language to use for a tag such as `zh-Hans-CN`. */
export function languageOf(tag: string): Language {
  return /^zh(?![a-z])/i.test(tag.trim()) ? "zh" : "en";
}
