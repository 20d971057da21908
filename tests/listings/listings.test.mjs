// Every listing is a real program that takes exactly the machine's steps.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { init, trace } from "../../dist/retrace.js";
import { output, root } from "../../scripts/lib/shell.mjs";
import { importTypeScript } from "../import-typescript.mjs";
import { anchorsIn, LANGUAGES, runListing } from "./harness.mjs";

await init();

const missing = Object.values(LANGUAGES)
  .map(({ tool }) => tool)
  .filter((tool) => output(tool, ["--version"]) === undefined);
for (const tool of missing)
  console.error(`\n*** ${tool} is not installed: its listings are NOT tested. ***\n`);

test("CI has a compiler for every language", { skip: !process.env.CI }, () => assert.deepEqual(missing, []));

const { withInput } = await importTypeScript("www/panels/listing-input.ts");

/** The smallest inputs, and ones that a careless replacement would get wrong. */
const OTHER_INPUTS = {
  queens: [{ n: 1 }, { n: 4 }],
  "twenty-four": [{ cards: [24, 0, 3, 8], target: -3 }],
  permutations: [{ text: "" }, { text: '"\\$&"' }],
  parentheses: [{ n: 0 }, { n: 4 }],
  coins: [
    { amount: 0, coins: [27] },
    { amount: 25, coins: [2, 3, 27] },
  ],
  flip: [{ row: "" }, { row: "++-++++" }],
};

/** Runs a listing against the machine, and returns the anchors that both passed. */
async function compare(source, extension, input) {
  const run = trace(input);
  const expected = Array.from({ length: run.length() }, (_, step) => run.at(step).event.anchor);
  const { anchors, answer } = await runListing(source, extension);
  assert.deepEqual(anchors, expected, JSON.stringify(input));
  assert.equal(answer.toLowerCase(), String(run.at("end").result), JSON.stringify(input));
  run.free();
  return anchors;
}

for (const module of readdirSync(join(root, "src/puzzles"))) {
  const folder = join(root, "src/puzzles", module, "listings");
  if (!existsSync(folder)) continue;
  const puzzle = module.replaceAll("_", "-");
  const example = JSON.parse(readFileSync(join(folder, "example.json"), "utf8"));
  const strategies = readdirSync(folder).flatMap((file) => /(.+)\.py$/.exec(file)?.[1] ?? []);

  describe(puzzle, { concurrency: 2 }, () => {
    for (const strategy of strategies) {
      for (const [extension, { tool }] of Object.entries(LANGUAGES)) {
        test(`${puzzle} ${strategy}.${extension}`, {
          skip: missing.includes(tool) && `no ${tool}`,
        }, async () => {
          const source = readFileSync(join(folder, `${strategy}.${extension}`), "utf8");
          const passed = await compare(source, extension, { puzzle, strategy, ...example });
          assert.deepEqual(
            anchorsIn(source).sort(),
            [...new Set(passed)].sort(),
            "each anchor stands once and is used",
          );
          for (const input of OTHER_INPUTS[puzzle]) {
            await compare(withInput(source, example, input), extension, { puzzle, strategy, ...input });
          }
        });
      }
    }
  });
}
