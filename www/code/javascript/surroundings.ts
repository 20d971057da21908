// What a program finds around it: as much of Node as a solution uses, the same in every run.
import { format, inspect } from "node-inspect-extracted";
import type { Halt } from "./halt.js";
import { missingPackage } from "./script.js";
import { TreeNode, treeFrom } from "./trees.js";

const SEED = 1;
const FIXED_TIME = Date.UTC(2000, 0, 1);

/** Starts `Math.random` again. The generator is the minimal standard one of Park and Miller. */
export function seedRandom(): void {
  const modulus = 2 ** 31 - 1;
  let state = SEED;
  Math.random = () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
  // The first number from a small seed is tiny.
  Math.random();
}

const FixedDate = new Proxy(Date, {
  construct: (type, given, target) => Reflect.construct(type, given.length ? given : [FIXED_TIME], target),
  apply: (type) => new type(FIXED_TIME).toString(),
  get: (type, key) => (key === "now" ? () => FIXED_TIME : Reflect.get(type, key)),
});

export interface Outlets {
  print(text: string): void;
  /** Ends the run badly, on the line that is running. */
  stop(halt: Omit<Halt, "line">): never;
  /** Ends it well. */
  exit(): never;
}

/** The names that a program sees, other than the language's own. */
export function surroundings({ print, stop, exit }: Outlets) {
  const log = (...values: unknown[]) => print(`${format(...values)}\n`);
  const ignore = () => {};
  const readInput = () => stop({ cause: "stdin", message: "" });
  const unsupported = (name: string) => () => stop({ cause: "unsupported", message: name });
  const module = { exports: {} };
  return {
    console: {
      ...{ log, info: log, warn: log, error: log, debug: log, table: log, group: log },
      ...{ groupEnd: ignore, clear: ignore, time: ignore },
      dir: (value: unknown, options?: object) => print(`${inspect(value, options)}\n`),
      timeEnd: (label = "default") => log(`${label}: 0ms`),
      assert: (holds: unknown, ...values: unknown[]) =>
        void (holds || log(values.length ? `Assertion failed: ${format(...values)}` : "Assertion failed")),
    },
    process: {
      argv: ["node", "program.js"],
      env: {},
      stdout: {
        write(text: unknown) {
          print(String(text));
          return true;
        },
      },
      exit,
      get stdin() {
        return readInput();
      },
    },
    module,
    exports: module.exports,
    require: Object.assign((name: string) => stop(missingPackage(name)), { main: module }),
    prompt: readInput,
    readline: readInput,
    setTimeout: unsupported("setTimeout"),
    setInterval: unsupported("setInterval"),
    global: globalThis,
    Date: FixedDate,
    performance: { now: () => 0 },
    TreeNode,
    $treeFrom: treeFrom,
  };
}
