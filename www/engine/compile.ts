import gzipped from "built:wasm";

let compiled: Promise<WebAssembly.Module> | undefined;

/** Unpacks and compiles the wasm that travels inside this script, once. */
export function compile(): Promise<WebAssembly.Module> {
  compiled ??= unpack().then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}

async function unpack(): Promise<ArrayBuffer> {
  const unzipping = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipping).arrayBuffer();
}
