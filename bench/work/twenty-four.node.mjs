// Builds and loads the crate inrust, for the same target and features as the shipped wasm.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../../scripts/lib/shell.mjs";

/** @returns {Promise<(algorithm: number, ...cards: number[]) => number>} see bench/inrust/src/lib.rs */
export async function loadInrust() {
  const folder = join(root, "target", "inrust");
  const target = "wasm32-unknown-unknown";
  const args = ["--manifest-path", "bench/inrust/Cargo.toml", "--target", target, "--target-dir", folder];
  run("cargo", ["build", "--quiet", "--release", "--locked", ...args], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128" },
  });
  const bytes = readFileSync(join(folder, target, "release", "inrust_peer.wasm"));
  const { instance } = await WebAssembly.instantiate(bytes);
  return /** @type {(...numbers: number[]) => number} */ (instance.exports.list);
}
