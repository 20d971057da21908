import type { FindingCode, Given, Role } from "#recording";
import { counted, grouped } from "../../base/format.js";

type FindingWords = (name: string, line: number, step: string, earlier: string) => string;

const findings: Record<FindingCode, FindingWords> = {
  "not-copied": (name, line, step) =>
    `Line ${line} saves ${name} without copying it, so the saved answer changes too at step ${step}. Save a copy, and for a grid copy each row.`,
  "not-undone": (name, line, step) =>
    `The change to ${name} on line ${line} is still there at step ${step}, when another choice is tried. Undo it after the recursive call. Leaving it is right only if nothing may be visited twice, as in a flood fill.`,
  "result-dropped": (name, line, step) =>
    `Line ${line} throws away what ${name} returns, so the answer of step ${step} never reaches the caller. Return it, or test it and return on success.`,
  "no-progress": (name, line, step, earlier) =>
    `At step ${step}, line ${line} calls ${name} just as at step ${earlier}, and that call is still waiting, so it can never end. Make each call’s problem smaller, or mark what has been visited.`,
  "repeated-answers": (name, line, step, earlier) =>
    `The same answer comes twice in ${name}, from line ${line}: at step ${earlier} and at step ${step}. If each should appear once, skip a choice that equals one already tried at the same level.`,
  "state-survives": (name, line) =>
    `${name}, made on line ${line}, keeps its contents from one run to the next, so a second call gives another result. Make it afresh inside the function.`,
  "leaked-variable": (name, line, step) =>
    `The loop on line ${line} never declares ${name}, so all calls share it, and at step ${step} a deeper call has moved it. Declare it with let.`,
};

const given: Record<Given, (answer: string, name: string, total: string) => string> = {
  saved: (answer, name) => `${answer} is saved in ${name}`,
  counted: (answer, name, total) =>
    `${answer === total ? "" : `${answer} counts, and `}${name} reaches ${total}`,
  kept: (_, name, total) => `${name} becomes ${total}`,
  yielded: (answer) => `${answer} is yielded`,
  printed: (answer) => `${answer} is printed`,
  returned: (answer) => `this call succeeds with ${answer}`,
};

const roles: Partial<Record<Role, string>> = { choose: "Choose: ", undo: "Undo: ", remember: "Remember: " };

export const words = {
  findings,
  given,
  roles,
  program: "The program",
  start: (call: string) => `Start with ${call}.`,
  startProgram: "The program starts.",
  call: (call: string) => `Call ${call}.`,
  try: (choice: string, call: string) => `Try ${choice}: call ${call}.`,
  returns: (call: string, value: string) => `${call} returns ${value}.`,
  ends: (call: string) => `${call} is done, and goes back to its caller.`,
  cutShort: (call: string) => `${call} is cut short, and never returns.`,
  over: (solutions: number) => `The search is over${solutions ? `: ${counted(solutions, "solution")}` : ""}.`,
  overWith: (call: string, value: string) => `The search is over: ${call} returns ${value}.`,
  tested: (tests: string[], outcome: boolean) =>
    `“${tests.join("” and “")}” ${tests.length > 1 ? "are" : "is"} ${outcome}`,
  onLine: (line: number, tested: string) => `on line ${line} ${tested}`,
  with: (tested: string, values: string[]) => `${tested}: ${values.join(", ")}`,
  skip: (choice: string, why: string) => `Skip ${choice || "this choice"}, as ${why}.`,
  deadEnd: (why: string) => `A dead end, as ${why}.`,
  solution: (number: number, what: string, why: string) =>
    `Solution ${grouped(number)}: ${what}${why && `, as ${why}`}.`,
  repeat: (answer: string, step: number) =>
    `${answer} again: it repeats the solution of step ${grouped(step)}.`,
  memo: (call: string, value: string, isCache: boolean) =>
    `${call} was worked out before: the ${isCache ? "cache" : "memo"} gives ${value}.`,
  change: (statement: string, outcome: string) => `“${statement}”${outcome && `, so ${outcome}`}.`,
  undrawn: (cell: string) => `${cell} is not drawn`,
  noState: "Nothing to draw at this step",
};
