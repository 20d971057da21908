// TypeScript and the wasm to dist/.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";
import { root, runPackage } from "./shell.mjs";

const dist = join(root, "dist");

/**
 * @param {string} wasmPath
 * @param {{ quick: boolean }} _options
 */
export async function bundle(wasmPath, _options) {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  const packed = deflateSync(readFileSync(wasmPath), { level: 9 }).toString("base64");
  await build({
    entryPoints: [join(root, "www/library/index.ts")],
    outfile: join(dist, "retrace.js"),
    bundle: true,
    format: "esm",
    define: { PACKED_WASM: JSON.stringify(packed) },
  });
  runPackage("typescript", "tsc", ["-p", "www/library"]);
  cpSync(join(root, "target/types"), join(dist, "types"), { recursive: true });
  writeFileSync(join(dist, "retrace.d.ts"), 'export * from "./types/library/index.js";\n');
}
