// What is being shared: the last good figure as it stood when the reader asked, and the words to speak of it.

import type { Language } from "../../base/language.js";
import type { Settings } from "../../base/link.js";
import type { Catalogue } from "../../figure/catalogue.js";
import type { RetraceFigure } from "../../figure/element.js";
import { type Options, readOptions } from "../../figure/options.js";
import { CATALOGUE } from "../../figure/private.js";
import { linkSettingsOf } from "../../figure/settings.js";
import { MESSAGES, type Messages } from "../../kit/messages/index.js";
import { PANELS, type Panel } from "../../panels/names.js";
import { panelsOffered, soundSettings, stepAskedOf } from "./shown.js";
import { share as english } from "./words.en.js";
import { share as chinese } from "./words.zh.js";

export const WORDS = { en: english, zh: chinese };

export interface Subject {
  catalogue: Catalogue;
  settings: Settings;
  options: Options;
  /** Those that its strategies can fill. */
  panels: readonly Panel[];
  /** The puzzle's name. */
  name: string;
  language: Language;
  theme: "light" | "dark";
  text: Messages;
  words: typeof english;
}

export function subjectOf(figure: RetraceFigure, language: Language, theme: "light" | "dark"): Subject {
  const { step: _step, ...rest } = linkSettingsOf(figure);
  const step = stepAskedOf(figure);
  const settings = soundSettings(figure, { ...rest, ...(step && { step }) });
  const catalogue = figure[CATALOGUE];
  const options = readOptions(catalogue, settings);
  const text = MESSAGES[language];
  const name = options.puzzle?.words(text).name ?? "Retrace";
  const panels = panelsOffered(figure) ?? PANELS;
  return { catalogue, settings, options, panels, name, language, theme, text, words: WORDS[language] };
}

/** The two ends of a `range` attribute, either of which may be blank. */
export function endsOf(range = ""): { from: string; to: string } {
  const [from = "", ...rest] = range.split("..");
  return { from, to: rest.join("..") };
}
