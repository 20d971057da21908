// The worker that runs a reader's Python, as one classic script with CPython and the recorder inside.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { COMMON } from "./plugins.mjs";
import { root, toolCache } from "./shell.mjs";

const PYODIDE = join(root, "node_modules", "pyodide");
const PYTHON = join(root, "www", "code", "python");

/** @param {string} name */
const ofPyodide = (name) => readFileSync(join(PYODIDE, name));
const version = () => JSON.parse(String(ofPyodide("package.json"))).version;

/** The text of each of the recorder's files, by its name. */
export function recorderSources() {
  const folder = join(PYTHON, "recorder");
  const names = readdirSync(folder).filter((name) => name.endsWith(".py"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** Compressing takes seconds, so it is done once for each version. */
function gzippedWasm() {
  const path = join(toolCache, `pyodide-${version()}.wasm.gz`);
  if (!existsSync(path)) {
    mkdirSync(toolCache, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, gzipSync(ofPyodide("pyodide.asm.wasm"), { level: 9 }));
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}

/** The module "built:python", which www/modules.d.ts declares. */
function builtPython() {
  const { info } = JSON.parse(String(ofPyodide("pyodide-lock.json")));
  const exported = {
    gzippedWasm: gzippedWasm().toString("base64"),
    standardLibrary: ofPyodide("python_stdlib.zip").toString("base64"),
    lockFile: JSON.stringify({ info, packages: {} }),
    recorder: recorderSources(),
  };
  return JSON.stringify(exported);
}

export async function pythonWorker() {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: ["www/code/python/worker.ts"],
    format: "iife",
    minify: true,
    write: false,
    // Pyodide imports these only in Node.
    external: ["node:*", "ws"],
    banner: { js: `/*! Includes Pyodide ${version()} (MPL-2.0) and CPython (PSF-2.0); see ${NOTICES}. */` },
    plugins: [
      {
        name: "python",
        setup(bundler) {
          bundler.onResolve({ filter: /^built:python$/ }, () => ({ path: "python", namespace: "built" }));
          bundler.onLoad({ filter: /^python$/, namespace: "built" }, () => ({
            contents: builtPython(),
            loader: "json",
          }));
        },
      },
    ],
  });
  return outputFiles.map(({ text }) => text).join("");
}

export const NOTICES = "retrace-python.LICENSE.txt";

/** The file that goes beside the runtime, under the name NOTICES. */
export function pythonNotices() {
  const texts = ["notice.txt", "mpl-2.0.txt", "cpython.txt"].map((name) =>
    readFileSync(join(PYTHON, "licences", name), "utf8"),
  );
  return texts.join(`\n${"=".repeat(78)}\n\n`).replaceAll("PYODIDE_VERSION", version());
}
