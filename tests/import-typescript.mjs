// Lets a test use a source file that imports nothing, since Node 20 cannot run TypeScript.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { root } from "../scripts/lib/shell.mjs";

export function importTypeScript(path) {
  const { code } = transformSync(readFileSync(join(root, path), "utf8"), { loader: "ts" });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}
