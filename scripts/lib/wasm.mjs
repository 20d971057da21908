// Rust to WebAssembly, by wasm-pack and wasm-opt.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { parse } from "smol-toml";
import { ensureWasmTools } from "./setup.mjs";
import { output, root, run, runPackage, say } from "./shell.mjs";

const WASM_FEATURES = [
  "simd",
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
];

const RUST_FLAGS = [
  "-Ctarget-feature=+simd128",
  // Less inlining than opt-level "s" does by itself. The hot loops ask for theirs by name.
  "-Cllvm-args=-inline-threshold=10",
  "-Cllvm-args=-inlinehint-threshold=60",
];

// Alike functions pack better when they stand side by side, and are not melted into their callers.
const WASM_PASSES = [
  "-Os",
  "--one-caller-inline-max-function-size=0",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/**
 * Builds the wasm, unless its sources are as they were last time.
 * @param {{ quick?: boolean, twins?: boolean }} [options] `quick` skips optimisation. `twins` builds
 *   a copy for tests, which also exports the plain twins of the vector routines.
 * @returns {string} the path of the .wasm file
 */
export function buildWasm({ quick = false, twins = false } = {}) {
  const { build } = parse(readFileSync(join(root, "wasm-pack.toml"), "utf8"));
  const flags = { .../** @type {Record<string, string>} */ (build) };
  if (twins) flags["out-dir"] = join("target", "twins");
  const folder = join(root, flags["out-dir"] ?? "pkg");
  const wasm = join(folder, "retrace_bg.wasm");
  const stamp = join(folder, "sources.sha256");
  const fingerprint = fingerprintSources(quick);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return wasm;
  rmSync(stamp, { force: true });

  const PATH = [...ensureWasmTools(), process.env.PATH].join(delimiter);
  say(`compiling Rust to WebAssembly${twins ? ", with the plain twins" : ""}`);
  const args = Object.entries(flags).flatMap(([key, value]) => [`--${key}`, value]);
  args.push("--no-pack", quick ? "--dev" : "--release", ...(twins ? ["--", "--features", "twins"] : []));
  // Panic messages name source files; the builder's home folder should not ship in them.
  const cargoHome =
    process.env.CARGO_HOME ?? join(process.env.HOME ?? process.env.USERPROFILE ?? "", ".cargo");
  const registry = join(cargoHome, "registry", "src");
  const sources = existsSync(registry) ? readdirSync(registry) : [];
  const remaps = sources.map((name) => `--remap-path-prefix=${join(registry, name)}=crates`);
  const CARGO_ENCODED_RUSTFLAGS = [...RUST_FLAGS, ...remaps].join("\x1f");
  run("wasm-pack", ["--log-level", "error", "build", ...args], {
    env: { ...process.env, PATH, CARGO_ENCODED_RUSTFLAGS },
  });

  if (!quick && !twins) {
    say("optimising the wasm");
    const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
    runPackage("binaryen", "wasm-opt", [...WASM_PASSES, ...features, wasm, "-o", wasm]);
  }
  writeFileSync(stamp, fingerprint);
  return wasm;
}

/** @param {boolean} quick */
function fingerprintSources(quick) {
  const rust = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".rs") && !path.includes("listings"))
    .map((path) => join("src", path));
  const hash = createHash("sha256").update(`${quick} ${output("rustc", ["--version"])}`);
  for (const path of [...rust.sort(), "Cargo.toml", "Cargo.lock", "wasm-pack.toml", "scripts/lib/wasm.mjs"]) {
    hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest("hex");
}
