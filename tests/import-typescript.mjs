// Lets a test use a source file, since Node 20 cannot run TypeScript.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "../scripts/lib/shell.mjs";

export function importTypeScript(path) {
  const { outputFiles } = buildSync({
    entryPoints: [join(root, path)],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
