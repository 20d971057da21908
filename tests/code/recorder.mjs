// Records in Node, by the steps that the page and the sandbox's worker take between them.
import { buildSync } from "esbuild";
import { root } from "../../scripts/lib/shell.mjs";

/** TypeScript that may import from www/code/, with all its imports, as one script. */
export function bundled(contents, options) {
  const stdin = { contents, loader: "ts", resolveDir: `${root}/www/code` };
  return buildSync({ stdin, bundle: true, write: false, format: "esm", ...options }).outputFiles[0].text;
}

export function importCode(contents) {
  return import(`data:text/javascript,${encodeURIComponent(bundled(contents))}`);
}

const { admit, answer } = await importCode(`
  export { admit } from "./reading/program.js";
  export { answer } from "./sandbox/runtime.js";
`);

/** Gives `record(source, input)`, whose result is the whole recording. */
export function recorderOf(language, runtime) {
  return (source, input = "") => {
    const { program, pieces, isRefused } = admit({ language, source, input });
    if (!isRefused) answer(runtime, program, (piece) => pieces.push(piece.slice()));
    const recording = new Int32Array(pieces.reduce((count, piece) => count + piece.length, 0));
    let length = 0;
    for (const piece of pieces) {
      recording.set(piece, length);
      length += piece.length;
    }
    return recording;
  };
}
