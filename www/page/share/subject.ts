// What is being shared: the last good figure as it stood when the reader asked, and the words to speak of it.

import type { Language } from "../../base/language.js";
import type { Settings } from "../../base/link.js";
import type { Catalogue } from "../../figure/catalogue.js";
import type { RetraceFigure } from "../../figure/element.js";
import { type Options, readOptions } from "../../figure/options.js";
import { CATALOGUE, STATE } from "../../figure/private.js";
import { linkSettingsOf } from "../../figure/settings.js";
import type { Run } from "../../kit/bench.js";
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
  /** The run of the reader's own code, once it has ended. */
  run: Promise<Run | undefined>;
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
  // The attributes may leave the language to be seen from the code, and the code to a recording.
  const { input, ...program } = figure[STATE].bench?.run?.program ?? {};
  const settings = soundSettings(figure, {
    ...program,
    ...(input && { input }),
    ...rest,
    ...(step && { step }),
  });
  const catalogue = figure[CATALOGUE];
  const options = readOptions(catalogue, settings);
  const text = MESSAGES[language];
  const name = options.puzzle?.words(text).name ?? "Retrace";
  const panels = panelsOffered(figure) ?? PANELS;
  const run = figure[STATE].bench
    ? figure.ready.then(() => figure[STATE].bench?.run)
    : Promise.resolve(undefined);
  return { catalogue, settings, options, panels, run, name, language, theme, text, words: WORDS[language] };
}

/** Spares a second figure of the subject from running its program again. */
export function lendRun({ run }: Pick<Subject, "run">, figure: RetraceFigure): void {
  figure[STATE].archive = async () => (await run)?.bytes;
}

/** The two ends of a `range` attribute, either of which may be blank. */
export function endsOf(range = ""): { from: string; to: string } {
  const [from = "", ...rest] = range.split("..");
  return { from, to: rest.join("..") };
}
