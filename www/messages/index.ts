// The message table. English sets the shape, so a message missing in Chinese fails the type check.
import { en } from "./en/index.js";
import { zh } from "./zh/index.js";

export type Messages = typeof en;
export type Language = "en" | "zh";

export const MESSAGES: Record<Language, Messages> = { en, zh };

/** The language to use for a tag such as `zh-Hans-CN`. */
export function languageOf(tag: string): Language {
  return /^zh(?![a-z])/i.test(tag.trim()) ? "zh" : "en";
}
