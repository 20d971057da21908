// TypeScript and the wasm to dist/.
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { COMMON, packBase64, sources } from "./plugins.mjs";
import { root, runPackage, say } from "./shell.mjs";
import { checkSize } from "./size.mjs";

const dist = join(root, "dist");

/**
 * @param {string} wasmPath
 * @param {{ quick: boolean }} options a quick build is not held to the size budget
 */
export async function bundle(wasmPath, { quick }) {
  say("bundling dist/");
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  const packedWasm = packBase64(readFileSync(wasmPath));
  /** @param {string} wasm */
  const carrying = (wasm) => ({
    ...COMMON,
    plugins: [sources],
    define: { ...COMMON.define, PACKED_WASM: JSON.stringify(wasm) },
  });

  await build({
    ...carrying(packedWasm),
    entryPoints: ["www/library/index.ts"],
    outfile: "dist/retrace.js",
    format: "esm",
  });
  writeLibraryTypes();

  const { metafile } = await build({
    ...carrying(packedWasm),
    entryPoints: ["www/figure/index.ts"],
    outfile: "dist/retrace-figure.js",
    format: "esm",
    minify: true,
    metafile: true,
    legalComments: "eof",
    // The guard makes a second copy, or an import in Node, do nothing at all.
    banner: {
      js: '(function retraceFigure(){"use strict";/*! Retrace, MIT OR Apache-2.0. Includes d3-hierarchy (ISC, Copyright Mike Bostock) and lit-html (see the end). */if(typeof document>"u"||typeof customElements>"u"||customElements.get("retrace-figure"))return;',
    },
    footer: { js: "})();" },
  });
  escapeToAscii(join(dist, "retrace-figure.js"));

  // The pages reach the wasm only through the element, so they carry none.
  const pages = { page: "www/page/index.ts", embed: "www/page/embed.ts" };
  await build({ ...carrying(""), entryPoints: pages, outdir: "dist", format: "iife", minify: true });
  await build({
    ...COMMON,
    entryPoints: ["www/page/page.css", "www/page/embed.css"],
    outdir: "dist",
    minify: true,
  });
  const copied = ["index.html", "www/page/embed.html", "www/page/icon.svg", "www/figure/retrace-figure.d.ts"];
  for (const path of copied) {
    copyFileSync(join(root, path), join(dist, basename(path)));
  }

  if (!quick) {
    const { inputs = {} } = metafile.outputs["dist/retrace-figure.js"] ?? {};
    checkSize(readFileSync(join(dist, "retrace-figure.js")), packedWasm, inputs);
  }
}

/**
 * ASCII survives a host page that is not UTF-8 and a server that names no charset. esbuild's own
 * option for it passes over regular expressions and tagged templates.
 * @param {string} path
 */
function escapeToAscii(path) {
  /** @param {string} unit */
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(path, readFileSync(path, "utf8").replace(/[\u0080-\uffff]/g, escaped));
}

/** Only the declarations that the library's own lead to, so that no private type is published. */
function writeLibraryTypes() {
  runPackage("typescript", "tsc", ["-p", "www/library"]);
  const reached = new Set([join("library", "index.d.ts")]);
  for (const path of reached) {
    const source = join(root, "target/types", path);
    cpSync(source, join(dist, "types", path));
    for (const [, module] of readFileSync(source, "utf8").matchAll(/(?:from |import\()"(\..+?)\.js"/g)) {
      reached.add(join(path, "..", `${module}.d.ts`));
    }
  }
  writeFileSync(join(dist, "retrace.d.ts"), 'export * from "./types/library/index.js";\n');
}
