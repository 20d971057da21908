// Checks Node and Rust, and says how to get what is missing. It uses nothing that an old Node lacks.
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fail, output, root, run, say, which } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

const GET_RUSTUP = "install Rust with rustup (https://rustup.rs)";

/**
 * A version that one of the project's files states.
 * @param {string} file
 * @param {RegExp} pattern its group is the version
 */
export function versionIn(file, pattern) {
  const version = pattern.exec(readFileSync(join(root, file), "utf8"))?.[1];
  return version ?? fail(`${file} has no version that matches ${pattern}.`);
}

/**
 * @param {string} version
 * @param {string} minimum
 */
function isOlder(version, minimum) {
  return version.localeCompare(minimum, "en", { numeric: true }) < 0;
}

/** @param {string} rustc */
function sysrootOf(rustc) {
  return output(rustc, ["--print", "sysroot"]);
}

/** The name of the toolchain in use, if it is rustup's. Another Rust may come before it on PATH. */
function rustupToolchain() {
  const rustc = output("rustup", ["which", "rustc"]);
  const sysroot = rustc && sysrootOf(rustc);
  return sysroot && sysroot === sysrootOf("rustc") ? basename(sysroot) : undefined;
}

/** @param {string} what */
function adviceWithoutRustup(what) {
  const instead = which("rustup") ? "put rustup's folder (.cargo/bin) first on PATH" : GET_RUSTUP;
  return `The Rust in use is not rustup's: get ${what} from where you got Rust, or ${instead}.`;
}

/**
 * @param {"target" | "component"} kind
 * @param {string} name
 */
function addToRust(kind, name) {
  if (!rustupToolchain()) fail(`Rust lacks the ${name} ${kind}. ${adviceWithoutRustup(`that ${kind}`)}`);
  say(`adding Rust's ${name} ${kind}`);
  run("rustup", [kind, "add", name]);
}

function checkNode() {
  const minimum = versionIn("package.json", /"node": ">=(.+?)"/);
  if (!isOlder(process.versions.node, minimum)) return;
  fail(
    `Node ${minimum} or later is needed, and this is ${process.versions.node}. Get it from https://nodejs.org.`,
  );
}

function checkRust() {
  const minimum = versionIn("Cargo.toml", /^rust-version = "(.+?)"/m);
  const needed = `Rust ${minimum} or later is needed`;
  const useStable = "Run `rustup update stable`, then `rustup default stable`.";
  const version = output("rustc", ["--version"])?.split(" ")[1];
  if (!version) {
    const advice = which("rustup") ? useStable : `Please ${GET_RUSTUP}, then open a new terminal.`;
    fail(`${needed}, and \`rustc\` does not run. ${advice}`);
  }
  if (isOlder(version, minimum)) {
    const toolchain = rustupToolchain();
    // `rustup update` leaves a toolchain that is pinned to a version or a date as it is.
    const update = /^(stable|beta|nightly)-\D/.test(toolchain ?? "") ? "Run `rustup update`." : useStable;
    fail(`${needed}, and this is ${version}. ${toolchain ? update : adviceWithoutRustup("a newer one")}`);
  }
  if (!output("cargo", ["--version"])) addToRust("component", "cargo");
}

/** Stops with advice if Node or Rust will not do, and adds the WebAssembly target where it can. */
export function ensureToolchain() {
  checkNode();
  checkRust();
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!libraries || !existsSync(libraries)) addToRust("target", WASM_TARGET);
}

export function ensureRustLinters() {
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (!output("cargo", [command, "--version"])) addToRust("component", component);
  }
}
