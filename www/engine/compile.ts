let compiled: Promise<WebAssembly.Module> | undefined;

/** Unpacks and compiles the wasm that travels inside this script, once. */
export function compile(): Promise<WebAssembly.Module> {
  compiled ??= unpack().then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}

async function unpack(): Promise<ArrayBuffer> {
  const binary = atob(PACKED_WASM);
  const deflated = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) deflated[index] = binary.charCodeAt(index);
  const inflated = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).arrayBuffer();
}
