// Rust to WebAssembly, by wasm-pack and wasm-opt.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "smol-toml";
import { ensureWasmTools } from "./setup.mjs";
import { fail, output, root, run, runPackage, say } from "./shell.mjs";

/**
 * A puzzle as Rust's registry has it.
 * @typedef {{ id: string, parameters: string[], strategies: string[] }} Puzzle
 */

const WASM_FEATURES = [
  "simd",
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
];

/** Whoever asks for a few puzzles wants a small file: a tenth less wasm, at about half the speed. */
const SELECTION = ["--no-default-features", '--config=profile.release.opt-level="z"'];

const WASM_PASSES = ["-Os", "--strip-debug", "--strip-producers", "--strip-target-features"];

/**
 * Builds the wasm, unless its sources are as they were last time.
 * @param {{ quick?: boolean, twins?: boolean, only?: string[] | undefined }} [options] `quick` skips
 *   optimisation. `twins` builds a copy for tests, which also exports the plain twins of the vector
 *   routines. `only` names the puzzles to keep.
 * @returns {{ folder: string, wasm: string, puzzles: Puzzle[] }} wasm-pack's folder, the .wasm file
 *   in it, and the puzzles in the order of the page's tabs
 */
export function buildWasm({ quick = false, twins = false, only } = {}) {
  const flags = /** @type {Record<string, string>} */ (readToml("wasm-pack.toml").build);
  const features = [...(only ? puzzleFeatures(only) : []), ...(twins ? ["twins"] : [])];
  const folder = features.length
    ? join(root, "target", features.join("+"))
    : join(root, flags["out-dir"] ?? "pkg");
  const wasm = join(folder, "retrace_bg.wasm");
  const stamp = join(folder, "sources.sha256");
  const fingerprint = fingerprintSources(quick);

  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== fingerprint) {
    rmSync(stamp, { force: true });
    const PATH = [...ensureWasmTools(), process.env.PATH].join(delimiter);
    say(`compiling Rust to WebAssembly${features.length ? ` (${features.join(", ")})` : ""}`);
    const args = [
      ...Object.entries({ ...flags, "out-dir": folder }).flatMap(([key, value]) => [`--${key}`, value]),
      ...["--no-pack", quick ? "--dev" : "--release", "--", ...(only ? SELECTION : [])],
      // The linker drops a unit that holds no export, and the TypeScript types in it too.
      "--config=profile.dev.package.retrace.codegen-units=1",
      // The module has exports of its own for `code`.
      ...features.map((feature) => `--features=${feature === "code" ? "" : "retrace/"}${feature}`),
    ];
    run("wasm-pack", ["--log-level", "error", "build", "wasm", ...args], {
      env: { ...process.env, PATH, CARGO_ENCODED_RUSTFLAGS: rustFlags().join("\x1f") },
    });
    if (!quick && !twins) {
      say("optimising the wasm");
      const enabled = WASM_FEATURES.map((feature) => `--enable-${feature}`);
      runPackage("binaryen", "wasm-opt", [...WASM_PASSES, ...enabled, wasm, "-o", wasm]);
    }
    writePuzzles(folder);
    writeFileSync(stamp, fingerprint);
  }
  return { folder, wasm, puzzles: JSON.parse(readFileSync(join(folder, "puzzles.json"), "utf8")) };
}

/** @param {string} path */
function readToml(path) {
  return parse(readFileSync(join(root, path), "utf8"));
}

/** @param {string[]} ids */
function puzzleFeatures(ids) {
  const known = /** @type {{ default: string[] }} */ (readToml("Cargo.toml").features).default;
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined || !ids.length) {
    fail(
      `${unknown ? `there is no puzzle "${unknown}"` : "name a puzzle"}. Choose from ${known.join(", ")}.`,
    );
  }
  return known.filter((id) => ids.includes(id));
}

function rustFlags() {
  // Panic messages name source files; the builder's home folder should not ship in them.
  const cargoHome =
    process.env.CARGO_HOME ?? join(process.env.HOME ?? process.env.USERPROFILE ?? "", ".cargo");
  const registry = join(cargoHome, "registry", "src");
  const sources = existsSync(registry) ? readdirSync(registry) : [];
  const remaps = sources.map((name) => `--remap-path-prefix=${join(registry, name)}=crates`);
  return ["-Ctarget-feature=+simd128", ...remaps];
}

/**
 * Asks the module itself, in a process of its own, since this one cannot wait for an import.
 * @param {string} folder
 */
function writePuzzles(folder) {
  const script = `
    import { readFileSync, writeFileSync } from "node:fs";
    import { initSync, puzzles } from "${pathToFileURL(join(folder, "retrace.js"))}";
    initSync({ module: readFileSync("retrace_bg.wasm") });
    writeFileSync("puzzles.json", JSON.stringify(puzzles()));`;
  run(process.execPath, ["--input-type=module", "--eval", script], { cwd: folder });
}

/** @param {boolean} quick */
function fingerprintSources(quick) {
  const rust = ["src", "wasm"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((path) => /\.(rs|toml)$/.test(path) && !/\b(listings|tests)\b/.test(path))
      .map((path) => join(folder, path)),
  );
  const hash = createHash("sha256").update(`${quick} ${output("rustc", ["--version"])}`);
  for (const path of [...rust.sort(), "Cargo.toml", "Cargo.lock", "wasm-pack.toml", "scripts/lib/wasm.mjs"]) {
    hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest("hex");
}
