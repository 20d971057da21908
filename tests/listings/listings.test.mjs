// Every listing is a real program that takes exactly the machine's steps.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { init, trace } from "../../dist/retrace.js";
import { output, root } from "../../scripts/lib/shell.mjs";
import { anchorsIn, LANGUAGES, runListing } from "./harness.mjs";

await init();

const missing = Object.values(LANGUAGES)
  .map(({ tool }) => tool)
  .filter((tool) => output(tool, ["--version"]) === undefined);
for (const tool of missing)
  console.error(`\n*** ${tool} is not installed: its listings are NOT tested. ***\n`);

test("CI has a compiler for every language", { skip: !process.env.CI }, () => assert.deepEqual(missing, []));

for (const module of readdirSync(join(root, "src/puzzles"))) {
  const folder = join(root, "src/puzzles", module, "listings");
  if (!existsSync(folder)) continue;
  const puzzle = module.replaceAll("_", "-");
  // The input that each strategy's listings have written into them.
  const inputs = JSON.parse(readFileSync(join(folder, "inputs.json"), "utf8"));

  describe(puzzle, { concurrency: 2 }, () => {
    for (const [strategy, input] of Object.entries(inputs)) {
      for (const [extension, { tool }] of Object.entries(LANGUAGES)) {
        test(`${puzzle} ${strategy}.${extension}`, {
          skip: missing.includes(tool) && `no ${tool}`,
        }, async () => {
          const source = readFileSync(join(folder, `${strategy}.${extension}`), "utf8");
          const run = trace({ puzzle, strategy, ...input });
          const expected = Array.from({ length: run.length() }, (_, step) => run.at(step).event.anchor);
          const { anchors, answer } = await runListing(source, extension);
          assert.deepEqual(anchors, expected);
          assert.equal(answer.toLowerCase(), String(run.at("end").result));
          assert.deepEqual(
            anchorsIn(source).sort(),
            [...new Set(expected)].sort(),
            "each anchor stands once and is used",
          );
          run.free();
        });
      }
    }
  });
}
