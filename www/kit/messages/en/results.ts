import { counted, grouped } from "../../../base/format.js";

export const results = {
  list: "Solutions",
  found: (count: number) => `${grouped(count)} found`,
  foundLater: "Found after this step",
  empty: "(empty)",
  repeat: "repeat",
  notYet: "None yet. Each solution appears here when the search finds it.",
  never: (isOver: boolean): string =>
    isOver ? "There is no solution." : "None yet, and this search will find none.",
  unlisted: (count: number) => `${grouped(count)} more counted from the memo, never visited`,
  onlyValue: "This search lists no solutions. It works out one answer, at its last step.",
  showValue: "Show the answer",

  earlier: "Earlier solutions",
  later: "Later solutions",
  goTo: "Go to solution",
  outOf: (count: number) => `of ${grouped(count)}`,
  noSuchAnswer: (count: number) => `Type a whole number from 1 to ${grouped(count)}.`,

  total: (count: number) => (count ? counted(count, "solution") : "No solution"),
  more: (count: string) => `and ${count} more`,
  picture: (title: string, shown: string[], more: string) =>
    `${title}: ${[...shown, more].filter(Boolean).join("; ")}`,
};
