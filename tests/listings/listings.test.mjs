// Every listing is a real program that takes exactly the machine's steps.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init, trace } from "../../dist/retrace.js";
import { output, root } from "../../scripts/lib/shell.mjs";
import { importTypeScript } from "../import-typescript.mjs";
import { PUZZLES } from "../puzzles/all.mjs";
import { anchorsIn, LANGUAGES, runListing } from "./harness.mjs";

await init();

const missing = Object.values(LANGUAGES)
  .map(({ tool }) => tool)
  .filter((tool) => output(tool, ["--version"]) === undefined);
for (const tool of missing)
  console.error(`\n*** ${tool} is not installed: its listings are NOT tested. ***\n`);

test("CI has a compiler for every language", { skip: !process.env.CI }, () => assert.deepEqual(missing, []));

const { withInput } = await importTypeScript("www/kit/listing-input.ts");

/** The anchors that the machine passes, and its answer. */
function runMachine(input) {
  const run = trace(input);
  const anchors = Array.from({ length: run.length() }, (_, step) => run.at(step).event.anchor);
  const answer = String(run.at("end").result);
  run.free();
  return { anchors, answer };
}

for (const { id: puzzle, strategies, listingInputs } of PUZZLES) {
  const folder = join(root, "src/puzzles", puzzle.replaceAll("-", "_"), "listings");
  const example = JSON.parse(readFileSync(join(folder, "example.json"), "utf8"));
  const inputs = [example, ...listingInputs];

  test(`${puzzle} has a listing of each strategy in each language, and no other`, () => {
    const names = strategies.flatMap((strategy) =>
      Object.keys(LANGUAGES).map((extension) => `${strategy}.${extension}`),
    );
    assert.deepEqual(readdirSync(folder).sort(), ["example.json", ...names].sort());
  });

  for (const strategy of strategies) {
    let expected;
    for (const [extension, { tool }] of Object.entries(LANGUAGES)) {
      test(`${puzzle} ${strategy}.${extension}`, {
        skip: missing.includes(tool) && `no ${tool}`,
      }, async () => {
        expected ??= inputs.map((input) => runMachine({ puzzle, strategy, ...input }));
        const source = readFileSync(join(folder, `${strategy}.${extension}`), "utf8");
        const others = listingInputs.map((input) => withInput(source, example, input));
        const results = await runListing([source, ...others], extension);
        for (const [index, input] of inputs.entries()) {
          assert.deepEqual(results[index].anchors, expected[index].anchors, JSON.stringify(input));
          assert.equal(results[index].answer.toLowerCase(), expected[index].answer, JSON.stringify(input));
        }
        assert.deepEqual(
          anchorsIn(source).sort(),
          [...new Set(results[0].anchors)].sort(),
          "each anchor stands once and is used",
        );
      });
    }
  }
}
