// Installs what the build needs. It runs before npm's packages exist, so it imports none.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output, root, run, say, toolCache, which } from "./shell.mjs";
import { ensureToolchain, versionIn } from "./toolchain.mjs";

const WASM_PACK_VERSION = "0.15.1";

/** Every script begins here, so nothing is installed for a Node or a Rust that will not do. */
export function ensurePackages() {
  ensureToolchain();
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
  // The command-line tool must be exactly the version of the crate.
  const bindgenVersion = versionIn("Cargo.lock", /name = "wasm-bindgen"\s+version = "(.+)"/);
  return [
    // Not locked: its lock file names a crate so recent that mirrors of the registry may lack it.
    ensureCargoTool("wasm-bindgen", bindgenVersion, ["wasm-bindgen-cli"]),
    // Its dependencies set the minimum Rust in Cargo.toml, and its lock file keeps that from rising.
    ensureCargoTool("wasm-pack", WASM_PACK_VERSION, ["wasm-pack", "--locked"]),
  ];
}

/**
 * @param {string} program
 * @param {string} version
 * @param {string[]} crate its name, and flags for `cargo install`
 */
function ensureCargoTool(program, version, crate) {
  const onPath = which(program);
  if (onPath && output(onPath, ["--version"])?.split(" ")[1] === version) return dirname(onPath);
  const home = join(toolCache, `${program}-${version}`);
  if (!which(program, [join(home, "bin")])) {
    say(`compiling ${program} ${version} into ${home} (once; a few minutes)`);
    // A debug build compiles several times sooner, and is quick enough for one small crate.
    run("cargo", ["install", "--debug", ...crate, "--version", version, "--bin", program, "--root", home]);
  }
  return join(home, "bin");
}
