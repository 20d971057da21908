// Tries the figure in real site generators, in Firefox and WebKit, and as an installed package.
// Arguments choose test files: `npm run test:hosts -- sites browsers`. --quick is passed to the build.
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ensureHostTools } from "./lib/host-tools.mjs";
import { fail, root, run } from "./lib/shell.mjs";

const known = readdirSync(join(root, "tests/hosts")).flatMap(
  (file) => /(.+)\.test\.mjs$/.exec(file)?.[1] ?? [],
);
const chosen = process.argv.slice(2).filter((argument) => argument !== "--quick");
if (chosen.some((name) => !known.includes(name))) fail(`the host tests are: ${known.join(", ")}`);

await import("./build.mjs");
const { ensureChromium } = await import("./lib/browser.mjs");

ensureChromium();
const PATH = [...ensureHostTools(), process.env.PATH].join(delimiter);
const tests = (chosen.length ? chosen : known).map((name) => `tests/hosts/${name}.test.mjs`);
run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=1", ...tests], {
  env: { ...process.env, PATH },
});
