// The author's own words: `caption`, and `sentences` such as "8: A dead end. | solution:1: All four stand."
import type { Overview } from "#wasm";
import { excerpt, Problem, tooLong } from "../kit/problem.js";
import type { Step } from "../kit/step.js";
import { landmarkIn, tallyOf } from "../watch/landmarks.js";

export const LONGEST_CAPTION = 500;
export const LONGEST_SENTENCE = 300;
const MOST_SENTENCES = 100;

/** By the step's name: `12`, `solution:1`, `prune:3` or `end`. */
export type Sentences = ReadonlyMap<string, string>;

const NUMBER = "[\\d０-９]{1,10}";
const STEP = `(?:(?:solution|prune|cutoff) ?[:：] ?${NUMBER}|end|${NUMBER})`;
/** A bar, semicolon or line break parts two sentences only before a step's name, so a sentence may hold one. */
const HEAD = new RegExp(`(?:^|[|｜;；\\n]) ?(${STEP}) ?[:：]`, "i");

export function readCaption(typed: string, problems: Problem[]): string {
  const caption = oneLine(typed);
  if (!isLonger(caption, LONGEST_CAPTION)) return caption;
  problems.push(tooLong("caption", LONGEST_CAPTION));
  return "";
}

export function readSentences(typed: string, problems: Problem[]): Sentences {
  const spaced = typed.trim().replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "));
  const [unnamed = "", ...rest] = spaced.split(HEAD, 2 * MOST_SENTENCES + 2);
  const object = (code: string, message: Problem["message"]) =>
    problems.push(new Problem(code, "sentences", message));
  if (unnamed.trim()) object("not-a-step", (text) => text.author.unnamedSentence(excerpt(unnamed)));
  if (rest.length > 2 * MOST_SENTENCES) {
    object("too-many-items", (text) => text.author.manySentences(MOST_SENTENCES));
    return new Map();
  }
  const sentences = new Map<string, string>();
  let overLimit: string | undefined;
  for (let index = 0; index < rest.length; index += 2) {
    const step = (rest[index] ?? "").normalize("NFKC").toLowerCase().replaceAll(" ", "");
    const sentence = oneLine(rest[index + 1] ?? "").replace(/ [|｜]$/, "");
    if (isLonger(sentence, LONGEST_SENTENCE)) overLimit ??= step;
    else if (sentence) sentences.set(step.replace(/\b0+(?=\d)/, ""), sentence);
  }
  if (overLimit) object("too-long", (text) => text.author.longSentence(overLimit, LONGEST_SENTENCE));
  return sentences;
}

export function writeSentences(sentences: Sentences): string {
  // An unseen word joiner keeps whole a sentence that holds something like "; 3:".
  const whole = (sentence: string) =>
    sentence.replace(new RegExp(`[|｜;；](?=\\s*${STEP} ?[:：])`, "gi"), "$&\u2060");
  return [...sentences].map(([step, sentence]) => `${step}: ${whole(sentence)}`).join(" | ");
}

/** The name under which a step has a sentence. A step knows its own names, so none has to be looked for. */
export function nameAmong(sentences: Sentences, step: Step, { status, last }: Overview): string | undefined {
  const landmark = landmarkIn(`${step.event.kind}:`);
  return [
    String(step.step),
    landmark && `${landmark}:${tallyOf(step, landmark)}`,
    status !== "indexing" && step.step === last ? "end" : undefined,
  ].find((name) => name && sentences.has(name));
}

/** The first step that has a sentence, but that the search has ended without. */
export function missingStep(sentences: Sentences, overview: Overview): string | undefined {
  if (overview.status === "indexing") return undefined;
  return [...sentences.keys()].find((name) => {
    const [landmark, number] = [landmarkIn(name), Number(name.split(":").at(-1))];
    return landmark ? number < 1 || number > tallyOf(overview, landmark) : number > overview.last;
  });
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function isLonger(text: string, characters: number): boolean {
  return excerpt(text, characters) !== text;
}
