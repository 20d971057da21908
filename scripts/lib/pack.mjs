// The wasm as the scripts carry it: gzipped, for the browser's own DecompressionStream.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";

/**
 * Zopfli's gzip is a twentieth smaller than zlib's. It takes seconds, so it is kept beside the wasm.
 * @param {string} wasm the file's path
 * @param {boolean} quick
 */
export async function packWasm(wasm, quick) {
  if (quick) return gzipSync(readFileSync(wasm), { level: 1 });
  const packed = `${wasm}.gz`;
  const changed = (/** @type {string} */ path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed(packed) < changed(wasm)) {
    writeFileSync(packed, await zopfli.gzipAsync(readFileSync(wasm), { numiterations: 2 }));
  }
  return readFileSync(packed);
}
