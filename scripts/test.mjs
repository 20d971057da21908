// Runs every check but the host sites and the benchmark. Arguments choose parts, puzzles or files:
// `npm test -- lint queens`. --quick is passed to the build, --name=PATTERN keeps the Node tests whose
// names match, and --seed=NUMBER is the monkey's.
import { relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ensurePackages } from "./lib/setup.mjs";
import { fail, installDebianPackages, output, root } from "./lib/shell.mjs";
import { ensureRustLinters, ensureToolchain } from "./lib/toolchain.mjs";
import { buildJob, filesIn, lintJobs, nodeJob, partOf, rustJobs, TOOL_LIMIT } from "./test/checks.mjs";
import { runJobs } from "./test/jobs.mjs";

const LISTINGS = "tests/listings/listings.test.mjs";
const WITHOUT_BUILD = ["setup"];
const WITHOUT_BROWSER = [...WITHOUT_BUILD, "lessons", "library", "listings", "twins"];
/** These compile a wasm of their own, which Cargo writes to one place whatever its features. */
const COMPILING = ["structure", "twins"];
/** Slow parts start first, so that no core is left with one at the end. */
const SLOW_FIRST = ["build", "rust", "lint", "twins", "listings", "structure", "browser", "released"];

ensureToolchain();

const allFiles = filesIn("tests", /^tests\/(?!hosts\/).+\.test\.mjs$/).sort();
const parts = [...new Set(["lint", "rust", ...allFiles.map(partOf)])];
const puzzles = [...new Set(allFiles.flatMap((file) => /^tests\/puzzles\/(.+?)\//.exec(file)?.[1] ?? []))];

const { values: options, positionals } = readArguments();
const names = positionals.length ? positionals : parts;
const nodeFlags = options.name ? [`--test-name-pattern=${options.name}`] : [];
if (options.seed) process.env.SEED = options.seed;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: { quick: { type: "boolean" }, name: { type: "string" }, seed: { type: "string" } },
    });
  } catch (error) {
    return fail(
      `${/** @type {Error} */ (error).message.split(". ")[0]}. The options are --quick, --name=PATTERN and --seed=NUMBER.`,
    );
  }
}

/** @param {string} name a part, a puzzle, a file or a folder */
function filesOf(name) {
  if (parts.includes(name)) return allFiles.filter((file) => partOf(file) === name);
  const path = puzzles.includes(name)
    ? `tests/puzzles/${name}`
    : relative(root, resolve(process.env.INIT_CWD ?? "", name)).replaceAll("\\", "/");
  const found = allFiles.filter((file) => `${file}/`.startsWith(`${path}/`));
  if (found.length) return found;
  return fail(`there are no tests called "${name}". Name any of these:
  a part: ${parts.join(", ")}
  a puzzle: ${puzzles.join(", ")}
  a file or a folder, such as ${allFiles[0]}`);
}

const files = [...new Set(names.flatMap(filesOf))];
const chosenPuzzles = puzzles.filter((id) => names.includes(id));
const jobs = files.map((file) => nodeJob(file, nodeFlags));
if (chosenPuzzles.length && !files.includes(LISTINGS)) {
  jobs.push(nodeJob(LISTINGS, [`--test-name-pattern=^(${chosenPuzzles.join("|")}) `]));
}

if (names.includes("lint")) ensureRustLinters();
if (jobs.length || names.includes("lint")) ensurePackages();
if (jobs.some(({ part }) => !WITHOUT_BROWSER.includes(part))) {
  // Imported only now, because it needs npm's packages.
  (await import("./lib/browser.mjs")).ensureChromium();
}
// Elsewhere the listings of a missing compiler are skipped, loudly.
if (process.env.CI && jobs.some(({ part }) => part === "listings")) {
  const compilers = Object.entries({ python3: "python3", javac: "default-jdk-headless", "g++": "g++" });
  const missing = compilers.filter(([tool]) => !output(tool, ["--version"])).map(([, name]) => name);
  if (missing.length) installDebianPackages(missing);
}

const build = buildJob(options.quick ? ["--quick"] : []);
for (const job of jobs) {
  if (!WITHOUT_BUILD.includes(job.part)) job.needs = [build];
  // They may also wait for Cargo to finish with the Rust tests.
  if (COMPILING.includes(job.part)) Object.assign(job, { lock: "wasm", limit: TOOL_LIMIT });
}
if (names.includes("lint")) jobs.push(...lintJobs(build));
if (names.includes("rust")) jobs.push(...rustJobs([]));
else if (chosenPuzzles.length)
  jobs.push(...rustJobs(chosenPuzzles.map((id) => `puzzles::${id.replaceAll("-", "_")}`)));
if (jobs.some(({ needs }) => needs?.includes(build))) jobs.push(build);

/** @param {{ part: string }} job */
const rank = ({ part }) => (SLOW_FIRST.includes(part) ? SLOW_FIRST.indexOf(part) : SLOW_FIRST.length);
await runJobs(jobs.sort((a, b) => rank(a) - rank(b)));
