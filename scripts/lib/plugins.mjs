// What esbuild cannot import by itself. www/modules.d.ts declares the same modules for TypeScript.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { compress } from "lzma1";
import { marked } from "marked";
import { root } from "./shell.mjs";

/** @type {import("esbuild").BuildOptions} */
export const COMMON = {
  absWorkingDir: root,
  bundle: true,
  target: "es2022",
  charset: "utf8",
  // wasm-bindgen's loader can look for a file beside itself; ours is always given the module.
  define: { "import.meta.url": '""' },
};

/**
 * The inverse of `unpackBase64` in www/engine/lzma.ts.
 * @param {Uint8Array} bytes
 */
export function packBase64(bytes) {
  return Buffer.from(compress(bytes, 7)).toString("base64");
}

/** @type {Record<string, () => Promise<string>>} */
const BUILT_MODULES = {
  async worker() {
    const { outputFiles } = await build({
      ...COMMON,
      entryPoints: ["www/engine/worker.ts"],
      format: "esm",
      write: false,
    });
    return `export default function (port, wasmModule) {\n"use strict";\n${outputFiles[0]?.text}}`;
  },

  async listings() {
    const listings = readdirSync(join(root, "src/puzzles")).flatMap((module) => {
      const folder = join(root, "src/puzzles", module, "listings");
      const names = existsSync(folder) ? readdirSync(folder) : [];
      return names.map((name) => [
        `${module.replaceAll("_", "-")}/${name}`,
        readFileSync(join(folder, name), "utf8"),
      ]);
    });
    return `export default "${packBase64(Buffer.from(JSON.stringify(Object.fromEntries(listings))))}"`;
  },
};

/** @type {import("esbuild").Plugin} */
export const sources = {
  name: "retrace",
  setup(bundler) {
    bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({
      path: path.slice("built:".length),
      namespace: "built",
    }));
    bundler.onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
      contents: await BUILT_MODULES[path]?.(),
    }));

    // A minifier must keep the indentation inside templates, but in ours it means nothing.
    bundler.onLoad({ filter: /www.+\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^ +/gm, ""),
      loader: "ts",
    }));

    // A figure's styles are text, for its shadow root.
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });

    // A lesson's links leave out its puzzle, which its file name gives.
    bundler.onLoad({ filter: /\.md$/ }, async ({ path }) => {
      const [puzzle] = basename(path).split(".");
      const markdown = readFileSync(path, "utf8").replaceAll("](#", `](#puzzle=${puzzle}&`);
      return { contents: await marked.parse(markdown), loader: "text" };
    });
  },
};
