// Writes dist/. With --quick the wasm is not optimised, which suits work on the source.
import { ensurePackages } from "./lib/setup.mjs";

ensurePackages();
// Imported only now, because they need npm's packages.
const { buildWasm } = await import("./lib/wasm.mjs");
const { bundle } = await import("./lib/bundle.mjs");

const quick = process.argv.includes("--quick");
await bundle(buildWasm({ quick }).wasm, { quick });
