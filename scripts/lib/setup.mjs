// Installs what the build needs. It runs before npm's packages exist, so it imports none.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output, root, run, say, toolCache, which } from "./shell.mjs";

const WASM_PACK_VERSION = "0.15.1";
export const WASM_TARGET = "wasm32-unknown-unknown";

export function ensurePackages() {
  /** @param {string} path */
  const manifest = (path) => JSON.parse(readFileSync(join(root, path, "package.json"), "utf8"));
  const isInstalled = Object.entries(manifest(".").devDependencies).every(
    ([name, version]) =>
      existsSync(join(root, "node_modules", name, "package.json")) &&
      manifest(join("node_modules", name)).version === version,
  );
  if (isInstalled) return;
  say("installing npm packages");
  // Without --ignore-scripts, npm would run `prepare`, which is this build. The other two flags
  // undo settings that an outer `npm pack --dry-run` or NODE_ENV would hand down.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false"], { stdio: ["ignore", 2, 2] });
}

/** @returns {string[]} the folders that hold wasm-pack and wasm-bindgen */
export function ensureWasmTools() {
  const sysroot = output("rustc", ["--print", "sysroot"]);
  if (!sysroot) fail("Rust is not installed. Get it from https://rustup.rs, then run this again.");
  if (!existsSync(join(sysroot, "lib", "rustlib", WASM_TARGET))) {
    say(`adding Rust's ${WASM_TARGET} target`);
    run("rustup", ["target", "add", WASM_TARGET]);
  }
  // The command-line tool must be exactly the version of the crate.
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const bindgenVersion = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  if (!bindgenVersion) fail("Cargo.lock does not list wasm-bindgen.");
  return [
    ensureCargoTool("wasm-bindgen", "wasm-bindgen-cli", bindgenVersion),
    ensureCargoTool("wasm-pack", "wasm-pack", WASM_PACK_VERSION),
  ];
}

/**
 * @param {string} program
 * @param {string} crate
 * @param {string} version
 */
function ensureCargoTool(program, crate, version) {
  const onPath = which(program);
  if (onPath && output(onPath, ["--version"])?.split(" ")[1] === version) return dirname(onPath);
  const home = join(toolCache, `${program}-${version}`);
  if (!which(program, [join(home, "bin")])) {
    say(`compiling ${program} ${version} into ${home} (once; a few minutes)`);
    // A debug build compiles several times sooner, and is quick enough for one small crate.
    run("cargo", ["install", "--debug", crate, "--version", version, "--bin", program, "--root", home]);
  }
  return join(home, "bin");
}
