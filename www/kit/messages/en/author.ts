import { counted, grouped } from "../../../base/format.js";

/** What is wrong with an author's own listing or sentences. */
export const author = {
  noCode: "listing needs your code: put a code block (<pre>) inside the tag, or give it as source.",
  longSource: (lines: number, characters: number) =>
    `The code is over the limit of ${grouped(lines)} lines or ${grouped(characters)} characters.`,
  notLines: (found: string) =>
    `listing takes anchors with their line numbers, such as “enter:1 solution:3 choose:8-9”${found && `, not “${found}”`}.`,
  unknownAnchor: (found: string, known: string[]) =>
    `listing has no anchor “${found}” in this search. Choose from ${known.join(", ")}.`,
  noSuchLine: (found: string, lines: number) =>
    `listing has “${found}”, but the code has ${counted(lines, "line")}, counted from 1.`,
  unnamedSentence: (found: string) =>
    `Each of sentences starts with its step, as in “8: A dead end. | solution:1: Found.”, and “${found}” does not.`,
  longSentence: (step: string, limit: number) =>
    `The sentence for step ${step} is over the limit of ${grouped(limit)} characters.`,
  manySentences: (limit: number) => `sentences is over the limit of ${grouped(limit)} steps.`,
  missingStep: (step: string) => `sentences names step “${step}”, which this search does not have.`,
};
