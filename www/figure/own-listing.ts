// The author's own code as the listing: `source`, lit by the line numbers in `listing`.
import type { Settings } from "../base/link.js";
import { linesOf } from "../kit/listing.js";
import { excerpt, Problem, tooLong } from "../kit/problem.js";
import type { Puzzle } from "../kit/puzzle.js";
import type { Listing } from "../kit/watchable.js";
import { tidySource } from "./code-block.js";

export const LISTING_ATTRIBUTES = ["listing", "language", "source"];
const LONGEST_SOURCE = { lines: 500, characters: 20_000 };
const LONGEST_VALUE = 1000;

/** Any listing may name these. One with finer anchors, such as `prune.column`, stands for them all. */
const ANCHORS = ["enter", "choose", "undo", "prune", "solution", "return", "memo", "cutoff", "fill"];

const ENTRY = /([a-z][a-z.]*) ?[:=]? ?((?:\d+(?:-\d+)?(?![\d-])[ ,;、]*)+)/g;

/** The anchors that a strategy's steps can have, which are those of our own listing, and what stands for them. */
export function anchorsIn(puzzle: Puzzle, strategy: string): string[] {
  const lines = linesOf(puzzle.listings[`${strategy}.py`] ?? "");
  const own = lines.flatMap(({ anchors }) => anchors);
  return [...new Set([...ANCHORS.filter((anchor) => own.some((each) => each.startsWith(anchor))), ...own])];
}

/** `finer` are the search's own anchors. */
export function readOwnListing(
  { listing, source, language = "" }: Settings,
  finer: string[],
  problems: Problem[],
): Listing | undefined {
  if (listing === undefined && source === undefined) return undefined;
  const code = readSource(source ?? "");
  if (code instanceof Problem) {
    problems.push(code);
    return undefined;
  }
  const known = [...new Set([...ANCHORS, ...finer])];
  const { placed, problem } = readPlaces(listing ?? "", known, code.length);
  if (problem) problems.push(problem);
  const placeOf = (anchor: string) => placed.get(anchor) ?? placed.get(anchor.replace(/\..*/, ""));
  const lines = code.map((code, index) => ({
    code,
    anchors: known.filter((anchor) => placeOf(anchor)?.has(index + 1)),
  }));
  return { lines, label: excerpt(language.trim(), 20) };
}

function readSource(source: string): string[] | Problem {
  const { lines, characters } = LONGEST_SOURCE;
  const overLimit = new Problem("too-long", "source", (text) => text.author.longSource(lines, characters));
  if (!source.trim()) return new Problem("no-code", "listing", (text) => text.author.noCode);
  if (source.length > characters) return overLimit;
  const code = tidySource(source).split("\n");
  return code.length > lines ? overLimit : code;
}

/** The line numbers of each anchor, and the first thing that is wrong. What is right still lights. */
function readPlaces(typed: string, known: string[], lineCount: number) {
  const placed = new Map<string, Set<number>>();
  if (typed.length > LONGEST_VALUE) return { placed, problem: tooLong("listing", LONGEST_VALUE) };
  const value = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/ ?(?:\p{Dash}+|~|\.\.+) ?/gu, "-");
  let problem: Problem | undefined;
  const object = (code: string, message: Problem["message"]) => {
    problem ??= new Problem(code, "listing", message);
  };
  const rest = value.replace(ENTRY, " ").match(/[^ ,;、]+/)?.[0];
  if (rest || !/\d/.test(value)) object("not-a-listing", (text) => text.author.notLines(excerpt(rest ?? "")));

  for (const [, anchor = "", ranges = ""] of value.matchAll(ENTRY)) {
    if (!known.includes(anchor)) {
      object("unknown-choice", (text) => text.author.unknownAnchor(excerpt(anchor), known));
      continue;
    }
    for (const range of ranges.match(/[\d-]+/g) ?? []) {
      const ends = range.split("-").map(Number);
      const [first, last] = [Math.min(...ends), Math.max(...ends)];
      if (first < 1 || last > lineCount) {
        object("no-such-line", (text) => text.author.noSuchLine(excerpt(`${anchor}:${range}`), lineCount));
        continue;
      }
      const numbers = placed.get(anchor) ?? new Set();
      for (let line = first; line <= last; line++) numbers.add(line);
      placed.set(anchor, numbers);
    }
  }
  return { placed, problem };
}
