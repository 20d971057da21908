// Runs the benchmark on the shipped build, and prints Markdown tables.
//   npm run bench                 everything
//   npm run bench -- node coins   only those places (node, chromium) and files of work/ (or pool)
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, output, root, run } from "../scripts/lib/shell.mjs";

/** @typedef {import("./measure.mjs").Row} Row */

run(process.execPath, ["scripts/build.mjs"]);
const { build } = await import("esbuild");
const { ensureChromium, launchChromium } = await import("../scripts/lib/browser.mjs");
const { serve } = await import("../scripts/lib/serve.mjs");

const asked = process.argv.slice(2);
/** @param {string[]} offered */
const chosen = (offered) =>
  offered.some((name) => asked.includes(name)) ? offered.filter((name) => asked.includes(name)) : offered;
const workFiles = readdirSync(join(root, "bench/work")).flatMap(
  (name) => /^([\w-]+)\.mjs$/.exec(name)?.[1] ?? [],
);
const places = chosen(["node", "chromium"]);
const works = chosen([...workFiles, "pool"]);

if (places.includes("node")) {
  printHeading(`Node ${process.versions.node}`);
  const library = await import(pathToFileURL(join(root, "dist/retrace.js")).href);
  await library.init();
  for (const name of works.filter((name) => name !== "pool")) {
    const { default: work } = await import(`./work/${name}.mjs`);
    for await (const row of work(library, { inNode: true })) printRow(row);
  }
  if (works.includes("timeline")) {
    const grown = output(process.execPath, ["bench/memory.mjs"]) ?? fail("bench/memory.mjs failed");
    printRow({ work: "trace of 13-Queens: growth of memory", ours: Number(grown), unit: "MiB", atMost: 64 });
  }
}

if (places.includes("chromium")) {
  ensureChromium();
  const [browser, server] = await Promise.all([launchChromium(), serve(root)]);
  printHeading(`Chromium ${browser.version()}`);
  for (const name of works.filter((name) => name !== "pool")) {
    const entry = { entryPoints: [join(root, `bench/work/${name}.mjs`)], outdir: join(root, "target/bench") };
    await build({ ...entry, bundle: true, format: "esm", external: ["*.node.mjs"] });
    const page = await browser.newPage();
    await page.exposeFunction("printRow", printRow);
    await page.goto(`${server.url}dist/icon.svg`);
    await page.evaluate(`(async () => {
      const library = await import("/dist/retrace.js");
      await library.init();
      const { default: work } = await import("/target/bench/${name}.js");
      for await (const row of work(library, { inNode: false })) await printRow(row);
    })()`);
    await page.close();
  }
  if (works.includes("pool")) {
    const { measurePool } = await import("./pool.mjs");
    for (const row of await measurePool(browser)) printRow(row);
  }
  await browser.close();
  server.close();
}

/** @param {string} runtime */
function printHeading(runtime) {
  console.log(`\n${runtime}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  console.log("| Work | Retrace | Baseline | Its time | Ratio | Target |\n|---|--:|---|--:|--:|---|");
}

/** @param {Row} row */
function printRow({ work, ours, unit = "ms", baselineName = "", baseline, atLeast, atMost }) {
  /** @param {number} value */
  const round = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
  const ratio = baseline && (atMost ? ours / baseline : baseline / ours);
  const [measured, suffix] = ratio ? [ratio, "×"] : [ours, ` ${unit}`];
  const met = measured >= (atLeast ?? 0) && measured <= (atMost ?? Infinity);
  const bound = atLeast ?? atMost;
  const target = bound ? `${atLeast ? "≥" : "≤"} ${bound}${suffix}: ${met ? "met" : "**short**"}` : "";
  const cells = [
    work,
    `${round(ours)} ${unit}`,
    baselineName,
    baseline ? `${round(baseline)} ms` : "",
    ratio ? `${round(ratio)}×` : "",
    target,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
