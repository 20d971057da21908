// What is being shared: the figure as it stood when the reader asked, and the words to speak of it.
import type { RetraceFigure } from "../figure/element.js";
import type { Settings } from "../figure/link.js";
import { type Options, readOptions } from "../figure/options.js";
import { share as english } from "../messages/en/share.js";
import { type Language, MESSAGES, type Messages } from "../messages/index.js";
import { share as chinese } from "../messages/zh/share.js";
import { linkSettingsOf } from "../page/settings.js";

export const WORDS = { en: english, zh: chinese };

export interface Subject {
  settings: Settings;
  options: Options;
  /** The puzzle's name. */
  name: string;
  language: Language;
  theme: "light" | "dark";
  text: Messages;
  words: typeof english;
}

export function subjectOf(figure: RetraceFigure, language: Language, theme: "light" | "dark"): Subject {
  const settings = linkSettingsOf(figure);
  // Without a step, a figure opens at the start of its range.
  if (settings.range) settings.step ??= "0";
  const options = readOptions(settings);
  const text = MESSAGES[language];
  const name = options.puzzle?.words(text).name ?? "Retrace";
  return { settings, options, name, language, theme, text, words: WORDS[language] };
}

/** The two ends of a `range` attribute, either of which may be blank. */
export function endsOf(range = ""): { from: string; to: string } {
  const [from = "", ...rest] = range.split("..");
  return { from, to: rest.join("..") };
}
