// What a phrase speaks of, and which parts of the figure show that.
import { sizeOf } from "../watch/arrangement.js";
import type { Figure } from "./figure.js";
import type { Options, Subject } from "./options.js";

/** The `show` attribute, if the figure has such a thing, or else what its other attributes suggest. Only Watch has a choice. */
export function subjectOf(figure: Figure): Subject | undefined {
  const { watch, undocked: options } = figure;
  if (!watch) return undefined;
  const isComparison = options.strategies.length > 1;
  const runs = watch.session?.runs ?? [undefined];
  const offered: Subject[] = runs.flatMap((run) => watch.panelling.filled(options.panels, run));
  if (isComparison) offered.push("verdict");
  const wishes: (Subject | false | undefined)[] = [
    options.show,
    figure.attribute("step") === "end" && "verdict",
    runs[0]?.hasTree === false && "table",
    "board",
  ];
  return wishes.find((wish): wish is Subject => offered.includes(wish as Subject)) ?? offered[0];
}

/** The subject with its sentence, and any message. In Solve and a game, they are the first pane and the headline. */
export function partsShowing(subject: Subject | undefined, frame: Element): Element[] {
  const selector = subject
    ? `[part~=${subject === "verdict" ? "comparison" : subject}], [part~=sentence]`
    : ".pane:first-child, .answer";
  const parts = [...frame.querySelectorAll(`${selector}, #problems > *`)].filter((part) => part.clientHeight);
  return parts.length ? parts : [frame];
}

/** Reduces a figure to its subject. Where there is room for two panels, one is the picture. */
export function optionsShowing(
  subject: Subject | undefined,
  { undocked }: Figure,
  width: number,
): Partial<Options> {
  const picture = undocked.panels.filter((panel) => panel === "board");
  const panels = new Set([
    ...(subject && subject !== "verdict" ? [subject] : []),
    ...picture,
    ...undocked.panels,
  ]);
  const room = sizeOf(width, undocked.strategies.length) === "narrow" ? 1 : 2;
  return { panels: [...panels].slice(0, room), controls: "simple", editable: false };
}
