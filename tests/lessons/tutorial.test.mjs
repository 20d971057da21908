// Holds the numbers and phrases of examples/tutorial to what the engine says.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init, parentheses, queens, trace } from "../../dist/retrace.js";
import { root } from "../../scripts/lib/shell.mjs";

await init();

const source = readFileSync(join(root, "examples/tutorial/index.html"), "utf8").replace(/\s+/g, " ");
const prose = source.replace(/<.+?>/g, "");

/** The steps that a phrase shows, each as its kind or cause of refusal and then the choices on the stack. */
function shownBy(words, strategy) {
  const [, id, link] = RegExp(`<a href="#(\\w+)" data-retrace="([^"]+)">${words}</a>`).exec(source);
  const [, puzzle, n] = RegExp(`id="${id}" puzzle="(\\w+)" n="(\\d+)"`).exec(source);
  const { step, range = `${step}..${step}` } = Object.fromEntries(new URLSearchParams(link));
  const run = trace({ puzzle, n });
  const [first, last] = range.split("..").map((end) => run.at(end).step);
  const shown = strategy ? trace({ puzzle, n, strategy }) : run;
  return Array.from({ length: last - first + 1 }, (_, offset) => {
    const { event, stack } = shown.at(first + offset);
    return `${event.reason?.cause ?? event.kind}:${stack.map(({ label }) => label).join("")}`;
  }).join(" ");
}

test("the tutorial's phrases show what they say", () => {
  const claims = {
    "takes the corner": /^enter:a4$/,
    "shares her column": /^column:a4$/,
    "her diagonal": /^diagonal:a4$/,
    "settles for the third": /^enter:a4c3$/,
    "every square of the next row fails": /^enter:a4c3( (column|diagonal):a4c3){4}$/,
    "lift only the latest queen": /^return:a4$/,
    "that fails too": /^enter:a4d3 (?!.*solution).* return:$/,
    "the rest fall into place": /^enter:b4 (?!.*return).* solution:b4d3a2c1$/,
    "Let them race": /^enter: .* solution:b4d3a2c1$/,
    "By the end": /^return:$/,
    "opens all it can": /^enter: .* enter:\({3}$/,
    "refused a fourth": /^no-opens-left:\({3}$/,
    "its first string": /^solution:\({3}\){3}$/,
    "backs up to the latest open choice": /^solution:\S+( return:\S+)+ enter:\(\(\) .* solution:\S+$/,
    "adds a character and calls itself": /^enter:\(\($/,
    "the path grows by one": /^enter:\(\($/,
    "the next line takes it back": /^return:\(\(\(\)\)$/,
    "the path is as it was": /^return:\(\(\(\)\)$/,
    "five strings in all": /^solution:(\(\)){3}$/,
    "Watch the search do it": /^enter: .* solution:\w+$/,
  };
  for (const [words, steps] of Object.entries(claims)) assert.match(shownBy(words), steps, words);
  assert.match(shownBy("Let them race", "brute"), /:a4a3\w*$/);
  const phrases = [...source.matchAll(/data-retrace="[^"]*(?:step|range)=[^"]+">(.+?)</g)];
  assert.deepEqual(
    phrases.map(([, words]) => words),
    Object.keys(claims),
  );
});

test("the tutorial's numbers are the engine's", () => {
  const nodes = (n, strategy) => trace({ puzzle: "queens", n, strategy }).at("end").counts.nodes;
  const four = [nodes(4, "brute"), nodes(4, "backtrack")];
  const expected = [...four, ...four, nodes(8, "brute"), nodes(8, "backtrack"), queens.count({ n: 6 })];
  assert.deepEqual(
    prose.match(/\b\d+(,\d{3})*/g),
    expected.map((number) => number.toLocaleString("en")),
  );
  const strings = parentheses.list({ n: 3 });
  assert.deepEqual(prose.match(/[()]{6}/g), strings);
  // No dead ends: every call is the start of some solution.
  const prefixes = strings.flatMap((text) => Array.from({ length: 7 }, (_, length) => text.slice(0, length)));
  assert.equal(trace({ puzzle: "parentheses", n: 3 }).at("end").counts.nodes, new Set(prefixes).size);
});
