import gzipped from "built:wasm";

let compiled: Promise<WebAssembly.Module> | undefined;

/** Unpacks and compiles the wasm that travels inside this script, once. */
export function compile(): Promise<WebAssembly.Module> {
  compiled ??= compileGzipped(gzipped);
  return compiled;
}

export async function compileGzipped(bytes: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  const unzipping = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unzipping).arrayBuffer());
}
