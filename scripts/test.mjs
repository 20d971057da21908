// Sets up, builds, and runs every check but the host sites and the benchmark.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { WASM_TARGET } from "./lib/setup.mjs";
import { installDebianPackages, output, root, run, runPackage, say } from "./lib/shell.mjs";

await import("./build.mjs");
const { buildWasm } = await import("./lib/wasm.mjs");
const { ensureChromium } = await import("./lib/browser.mjs");

ensureChromium();
for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
  if (!output("cargo", [command, "--version"])) run("rustup", ["component", "add", component]);
}
// Elsewhere the listings of a missing compiler are skipped, loudly.
if (process.env.CI) {
  const compilers = Object.entries({ python3: "python3", javac: "default-jdk-headless", "g++": "g++" });
  const missing = compilers.filter(([tool]) => !output(tool, ["--version"])).map(([, name]) => name);
  if (missing.length) installDebianPackages(missing);
}

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
function filesIn(folder, pattern) {
  const paths = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
  return paths.filter((path) => pattern.test(path)).map((path) => join(folder, path));
}

say("linters and type checks");
run("cargo", ["fmt", "--all", "--check"]);
run("rustfmt", ["--check", "--edition", "2021", ...filesIn("src", /listings.+\.rs$/)]);
run("cargo", ["clippy", "--locked", "--all-targets", "--", "-D", "warnings"]);
run("cargo", [
  "clippy",
  "--locked",
  "--workspace",
  "--target",
  WASM_TARGET,
  "--features",
  "twins",
  "--",
  "-D",
  "warnings",
]);
runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
runPackage("typescript", "tsc", []);
runPackage("typescript", "tsc", ["-p", "scripts"]);

say("Rust tests");
run("cargo", ["test", "--locked"]);

say("library, listing, lesson and browser tests");
buildWasm({ twins: true });
const tests = ["library", "twins", "lessons", "listings", "browser"].flatMap((name) =>
  filesIn(join("tests", name), /\.test\.mjs$/),
);
run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=2", ...tests]);
