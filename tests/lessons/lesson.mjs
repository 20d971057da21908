// Holds a lesson's numbers and links to what the engine says.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init, trace } from "../../dist/retrace.js";
import { root } from "../../scripts/lib/shell.mjs";

await init();

const NOT_FOR_TRACE = ["step", "range", "compare", "mode", "panels", "speed", "loop", "autoplay"];

/** The step that a link of the lesson shows: its `step`, or the end of its `range`. */
export function snapshotOf(puzzle, link) {
  const settings = Object.fromEntries(link.split("&").map((pair) => pair.split("=").map(decodeURIComponent)));
  const run = trace({
    puzzle,
    ...Object.fromEntries(Object.entries(settings).filter(([key]) => !NOT_FOR_TRACE.includes(key))),
  });
  const snapshots = (settings.range?.split("..") ?? [settings.step ?? 0]).map((step) => run.at(step));
  run.free();
  return snapshots.at(-1);
}

/**
 * `numbers` are the lesson's figures above 13, each worked out by the engine; `given` are those that
 * are no results (inputs, problem numbers). `claims` has, for each link to a step or a range, a
 * function that asserts what the phrase says of that snapshot.
 */
export function checkLesson(puzzle, { numbers, given, claims }) {
  const read = (language) => readFileSync(join(root, `www/puzzles/${puzzle}/lesson.${language}.md`), "utf8");
  const linksIn = (markdown) => [...markdown.matchAll(/\]\(#(.+?)\)/g)].map(([, link]) => link);

  for (const language of ["en", "zh"]) {
    test(`the numbers of the ${puzzle} lesson (${language}) are the engine's`, () => {
      const prose = read(language).replace(/\]\(.+?\)/g, "]");
      const written = (prose.match(/\d+(,\d{3})*/g) ?? []).map((number) =>
        BigInt(number.replaceAll(",", "")),
      );
      const known = [...numbers, ...given].map(BigInt);
      assert.deepEqual(
        written.filter((number) => number > 13n && !known.includes(number)),
        [],
        "unchecked numbers",
      );
      assert.deepEqual(
        numbers.filter((number) => !written.includes(BigInt(number))),
        [],
        "numbers not in the lesson",
      );
    });
  }

  test(`the links of the ${puzzle} lesson show what their phrases say`, () => {
    const links = linksIn(read("en"));
    assert.deepEqual(linksIn(read("zh")).sort(), [...links].sort());
    const places = links
      .filter((link) => /\b(step|range)=/.test(link))
      .map((link) => link.replace(/&show=\w+/, ""));
    assert.deepEqual(Object.keys(claims).sort(), [...new Set(places)].sort());
    for (const [link, claim] of Object.entries(claims)) claim(snapshotOf(puzzle, link));
  });
}
