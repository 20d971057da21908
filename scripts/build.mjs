// Writes dist/. With --quick the wasm is not optimised, which suits work on the source.
// `--only queens,coins` keeps just those puzzles, and `--out <folder>` writes there instead.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { chooseOutput } from "./lib/output.mjs";
import { ensurePackages } from "./lib/setup.mjs";
import { fail } from "./lib/shell.mjs";

function readArguments() {
  try {
    return parseArgs({
      options: {
        quick: { type: "boolean" },
        only: { type: "string", multiple: true },
        out: { type: "string" },
      },
    }).values;
  } catch (error) {
    const usage = "npm run build -- [--quick] [--only <puzzle>,<puzzle>] [--out <folder>]";
    return fail(`${/** @type {Error} */ (error).message}\nUsage: ${usage}`);
  }
}

const { quick = false, ...asked } = readArguments();
const only = asked.only?.flatMap((ids) => ids.split(/[\s,]+/)).filter(Boolean);
// npm runs scripts in the project's folder, wherever the command was typed.
const out = chooseOutput(
  asked.out === undefined ? undefined : resolve(process.env.INIT_CWD ?? "", asked.out),
);

ensurePackages();
// Imported only now, because they need npm's packages.
const { buildWasm } = await import("./lib/wasm.mjs");
const { bundle } = await import("./lib/bundle.mjs");

await bundle(buildWasm({ quick, only }), { quick, only, out });
