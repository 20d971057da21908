// Runs the benchmark on the shipped build, and prints a Markdown table.
//   npm run bench                        everything
//   npm run bench -- node coins          only those places (node, chromium) and files of work/ (or page, code)
//   npm run bench -- --beside <folder>   in turns with another built checkout, in place of the baselines
import { cpSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { fail, output, root, run, say } from "../scripts/lib/shell.mjs";
import { measure } from "./measure.mjs";
import { cell, table } from "./table.mjs";

/** @typedef {import("./measure.mjs").Row} Row */
/** @typedef {import("./measure.mjs").Work} Work */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { beside: { type: "string" } },
});
const checkouts = [root, ...(values.beside ? [resolve(process.env.INIT_CWD ?? "", values.beside)] : [])];
const workFiles = readdirSync(join(root, "bench/work")).flatMap(
  (name) => /^([\w-]+)\.mjs$/.exec(name)?.[1] ?? [],
);
const [allPlaces, allWorks] = [
  ["node", "chromium"],
  [...workFiles, "page", "code"],
];
if (positionals.some((name) => !allPlaces.includes(name) && !allWorks.includes(name))) {
  fail(`the benchmark's parts are: ${[...allPlaces, ...allWorks].join(", ")}`);
}
/** @param {string[]} offered */
function chosen(offered) {
  const named = offered.filter((name) => positionals.includes(name));
  return named.length ? named : offered;
}
const [places, works] = [chosen(allPlaces), chosen(allWorks)];
const libraryWorks = works.filter((name) => workFiles.includes(name));

run(process.execPath, ["scripts/build.mjs"]);
/** @type {Map<string, Row[]>} */
const results = new Map();
if (places.includes("node")) await inNode();
if (places.includes("chromium")) await inChromium();
console.log(`\n${cpus().length} cores of ${cpus()[0]?.model}\n\n${table(results)}`);

/** @param {string} place */
function recorder(place) {
  /** @param {Row} row */
  const record = (row) => {
    results.set(place, [...(results.get(place) ?? []), row]);
    say(`${place}: ${row.work}: ${cell(row)}`);
  };
  /** @param {AsyncGenerator<Work>[]} builds the works of each checkout */
  const recordAll = async ([ours, beside]) => {
    if (ours) for await (const row of measure(ours, beside)) record(row);
  };
  return { record, recordAll };
}

async function inNode() {
  const { recordAll } = recorder(`Node ${process.versions.node}`);
  const libraries = await Promise.all(
    checkouts.map((checkout) => import(pathToFileURL(join(checkout, "dist/retrace.js")).href)),
  );
  for (const library of libraries) await library.init();
  for (const name of libraryWorks) {
    const { default: work } = await import(`./work/${name}.mjs`);
    await recordAll(libraries.map((library) => work(library, { inNode: true })));
    if (name === "timeline") await recordAll(checkouts.map(memoryOfTrace));
  }
  if (works.includes("code")) await recordAll([(await import("./recording.mjs")).recordingWorks()]);
}

/** @param {string} checkout */
async function* memoryOfTrace(checkout) {
  const once = () =>
    Number(output(process.execPath, ["bench/memory.mjs", checkout]) ?? fail("bench/memory.mjs failed"));
  yield { work: "trace of 13-Queens: growth of memory", ours: { runs: 1, once }, unit: "MiB", atMost: 64 };
}

async function inChromium() {
  // Imported only now, because they need npm's packages.
  const { build } = await import("esbuild");
  const { ensureChromium, launchChromium } = await import("../scripts/lib/browser.mjs");
  const { serve } = await import("../scripts/lib/serve.mjs");
  const { pageWorks } = await import("./page.mjs");
  const { yourCodeWorks } = await import("./your-code.mjs");

  const site = join(root, "target/bench");
  const files = ["measure.mjs", ...libraryWorks.map((name) => `work/${name}.mjs`)];
  const entryPoints = files.map((file) => join(root, "bench", file));
  await build({ entryPoints, outdir: site, bundle: true, format: "esm", external: ["*.node.mjs"] });
  const builds = checkouts.map((checkout, index) => {
    cpSync(join(checkout, "dist"), join(site, `build-${index}`), { recursive: true });
    return `build-${index}/`;
  });

  ensureChromium();
  const [browser, server] = await Promise.all([launchChromium(), serve(site)]);
  const { record, recordAll } = recorder(`Chromium ${browser.version().split(".")[0]}`);
  for (const name of libraryWorks) {
    const page = await browser.newPage();
    await page.exposeFunction("record", record);
    await page.goto(`${server.url}${builds[0]}icon.svg`);
    await page.evaluate(`(async () => {
      const libraries = await Promise.all(${JSON.stringify(builds)}.map((build) => import("/" + build + "retrace.js")));
      for (const library of libraries) await library.init();
      const [{ measure }, { default: work }] = [await import("/measure.js"), await import("/work/${name}.js")];
      for await (const row of measure(...libraries.map((library) => work(library, { inNode: false })))) await record(row);
    })()`);
    await page.close();
  }
  if (works.includes("page")) await recordAll(builds.map((build) => pageWorks(browser, server.url + build)));
  if (works.includes("code")) await recordAll([yourCodeWorks(browser, server.url + builds[0])]);
  await browser.close();
  server.close();
}
