// Tries the figure in real site generators, in Firefox and WebKit, and as an installed package.
// Arguments choose test files: `npm run test:hosts -- sites browsers`. --quick is passed to the build.
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ensureHostTools } from "./lib/host-tools.mjs";
import { fail, root, run } from "./lib/shell.mjs";
import { nodeJob, TOOL_LIMIT } from "./test/checks.mjs";
import { runJobs } from "./test/jobs.mjs";

const known = readdirSync(join(root, "tests/hosts")).flatMap(
  (file) => /(.+)\.test\.mjs$/.exec(file)?.[1] ?? [],
);
const chosen = process.argv.slice(2).filter((argument) => argument !== "--quick");
if (chosen.some((name) => !known.includes(name))) fail(`the host tests are: ${known.join(", ")}`);

run(process.execPath, ["scripts/build.mjs", ...process.argv.filter((argument) => argument === "--quick")]);
const { ensureChromium } = await import("./lib/browser.mjs");

ensureChromium();
process.env.PATH = [...ensureHostTools(), process.env.PATH].join(delimiter);
// One of these tests builds the package from nothing, so they get a compiler's time.
const jobs = (chosen.length ? chosen : known).map((name) => ({
  ...nodeJob(`tests/hosts/${name}.test.mjs`, []),
  part: name,
  limit: TOOL_LIMIT,
}));
await runJobs(jobs, 1);
