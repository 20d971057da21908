import { unpackBase64 } from "./lzma.js";

let compiled: Promise<WebAssembly.Module> | undefined;

/** Unpacks and compiles the wasm that travels inside this script, once. */
export function compile(): Promise<WebAssembly.Module> {
  // In a promise, so that a browser with no WebAssembly at all rejects like one that bans it.
  compiled ??= Promise.resolve().then(() => WebAssembly.compile(unpackBase64(PACKED_WASM)));
  return compiled;
}
