// The sandbox's worker for Python. It has no network, so all that Pyodide would download is inside.
import { gzippedWasm, lockFile, recorder, standardLibrary } from "built:python";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { serve } from "../sandbox/serve.js";
import { pythonRuntime, SETTINGS } from "./runtime.js";

/** Pyodide wants an address for its files. Nothing is ever sent to it. */
const HOME = "file:///pyodide/";

function bytesOf(base64: string) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Blob([bytes]).stream();
}

async function carried(address: unknown) {
  if (String(address) === `${HOME}python_stdlib.zip`) return new Response(bytesOf(standardLibrary));
  if (String(address) !== `${HOME}pyodide.asm.wasm`) throw new TypeError("There is no network.");
  const wasm = bytesOf(gzippedWasm).pipeThrough(new DecompressionStream("gzip"));
  return new Response(wasm, { headers: { "content-type": "application/wasm" } });
}

serve(async () => {
  globalThis.fetch = carried;
  const pyodide = await loadPyodide({
    ...SETTINGS,
    indexURL: HOME,
    lockFileContents: lockFile,
    createPyodideModule,
  });
  return pythonRuntime(pyodide, recorder);
});
