// The words that all figures share. English sets the shape, so a message missing in Chinese fails the type check.
import type { Language } from "../../base/language.js";
import type { FaultTable } from "../../engine/refusal.js";
import { en } from "./en/index.js";
import { zh } from "./zh/index.js";

export interface Messages extends Omit<typeof en, "faults"> {
  language: Language;
  /** A figure adds its puzzle's own to the common ones. */
  faults: FaultTable;
}

export const MESSAGES: Record<Language, Messages> = {
  en: { ...en, language: "en" },
  zh: { ...zh, language: "zh" },
};
