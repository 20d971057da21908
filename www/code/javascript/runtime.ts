// Runs a JavaScript program on the browser's own engine, and records it.
import { inspect } from "node-inspect-extracted";
import { textOf } from "../events.js";
import type { Input } from "../reading/input.js";
import { Mark, OPS, Op } from "../recording.js";
import type { Runtime } from "../sandbox/runtime.js";
import { callFor } from "./entry.js";
import { Halt } from "./halt.js";
import { instrument } from "./instrument.js";
import { Outline } from "./outline.js";
import { Probes } from "./probes.js";
import { drained, jsonOf } from "./result.js";
import { evaluate, plainScript } from "./script.js";
import { seedRandom, surroundings } from "./surroundings.js";
import { writeTables } from "./tables.js";
import { Tape } from "./tape.js";
import { Things } from "./things.js";

/** What stack traces call the program. */
const FILE = "your-code";

/** LeetCode has these packages loaded already. */
const PRELOADED = /^ReferenceError: .*?(?<![\w$])(_|(?:Min|Max)?PriorityQueue)(?![\w$])/;

export const javascript: Runtime = {
  record({ source, input }, emit) {
    const tape = new Tape(emit);
    try {
      record(tape, new Outline(plainScript(source)), input);
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      tape.end(error);
    }
  },
  // A program can change any global or prototype.
  isSpent: () => true,
};

/** Runs a script's top level, and gives a way to evaluate expressions there. */
function load(script: string, names: object): (expression: string) => unknown {
  seedRandom();
  const body = `${script}\n;return function () { return eval(arguments[0]); };`;
  // The inner function lets the program declare these names again.
  const wrapped = `(function (${Object.keys(names)}) { return function () {${body}}; })\n//# sourceURL=${FILE}`;
  const enclose = evaluate(wrapped) as (...values: unknown[]) => () => (expression: string) => unknown;
  return enclose(...Object.values(names)).call({});
}

/**
 * Makes ordinary globals of the names that the program never declares. A worker's own `name` or
 * `location` would not hold what is assigned to it. Gives a way to forget their values.
 */
function freeGlobals({ variables }: Outline): () => void {
  const names = variables.filter(({ kind }) => kind === "undeclared").map(({ name }) => name);
  const taken = new Map(
    names.filter((name) => name in globalThis).map((name) => [name, Reflect.get(globalThis, name)]),
  );
  const reset = () => {
    for (const name of names) Reflect.deleteProperty(globalThis, name);
    for (const [name, value] of taken)
      Reflect.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  };
  reset();
  return reset;
}

function record(tape: Tape, outline: Outline, input: Input): void {
  const { script, probes: probesName, sites } = instrument(outline);
  const unplacedSite = sites.push({ flags: 0, line: 0, loop: -1, text: "", terms: [] }) - 1;
  const things = new Things(tape);
  writeTables(things, outline, sites);
  const probes = new Probes(things, sites, unplacedSite);
  const stop = ({ cause, message }: Omit<Halt, "line">) => tape.stop(cause, message, lineIn(new Error()));
  const forgetGlobals = freeGlobals(outline);
  const mark = (kind: number) => Op.mark + OPS * kind;
  const asJson = (result: unknown) => {
    const json = jsonOf(result);
    things.checkSize(json.length);
    return textOf(json);
  };

  let call: string | undefined;
  let callsBefore = 0;
  let evaluateThere: (expression: string) => unknown;
  try {
    evaluateThere = load(script, {
      ...surroundings((text) => probes.print(text), stop),
      [probesName]: probes,
    });
    callsBefore = probes.calls;
    const callsItself = probes.calls > 0 || probes.printed > 0 || outline.routines.size === 1;
    if (input.kind !== "none" || !callsItself) {
      call = callFor(outline, input);
      tape.write([mark(Mark.start)]);
      seedRandom();
    }
    const result = call === undefined ? null : drained(evaluateThere(call));
    if (result instanceof Promise) tape.stop("unsupported", "async");
    probes.land(probes.top);
    tape.conclude(Int32Array.from([mark(Mark.result), things.encode(result ?? null)].concat(asJson(result))));
  } catch (error) {
    tape.checkRunning();
    if (error instanceof Halt) throw error;
    if (
      call !== undefined &&
      probes.calls === callsBefore &&
      !(error instanceof TypeError && input.kind !== "call")
    ) {
      throw new Halt("input", unreadablePart(input));
    }
    forgetGlobals();
    throw haltFor(thrownByPlain(outline.script, call, stop) ?? { error }, tape.line);
  }

  if (call === undefined) return;
  try {
    seedRandom();
    probes.printed = 0;
    tape.emit(Int32Array.from([mark(Mark.again)].concat(asJson(drained(evaluateThere(call))))));
  } catch {
    // The recording says nothing of a second call that fails.
  }
}

function unreadablePart(input: Input): string {
  if (input.kind !== "values") return input.kind === "call" ? input.text : "";
  return input.values.flatMap((value) => ("expression" in value ? value.expression : [])).join(", ");
}

/**
 * An engine's messages quote the source, as in "path.psh is not a function". Runs repeat exactly, so
 * the script without its probes throws the same error in the reader's own words.
 */
function thrownByPlain(script: string, call: string | undefined, stop: Parameters<typeof surroundings>[1]) {
  try {
    const evaluateThere = load(
      script,
      surroundings(() => {}, stop),
    );
    seedRandom();
    if (call !== undefined) drained(evaluateThere(call));
    return undefined;
  } catch (error) {
    return { error };
  }
}

function lineIn(error: Error): number | undefined {
  const [, line] = new RegExp(`${FILE}:(\\d+)`).exec(error.stack ?? "") ?? [];
  return line ? Number(line) : undefined;
}

function haltFor({ error }: { error: unknown }, lastLine: number): Halt {
  if (!(error instanceof Error)) return new Halt("exception", `Uncaught ${inspect(error)}`, lastLine);
  const message = String(error);
  const line = lineIn(error) ?? lastLine;
  const [, preloaded] = PRELOADED.exec(message) ?? [];
  if (preloaded) return new Halt("package", preloaded === "_" ? "lodash" : preloaded, line);
  return new Halt("exception", message, line);
}
