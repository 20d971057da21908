// Spares a build the slow work whose sources have not changed.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

const FOLDER = join(root, "node_modules", ".cache", "retrace");

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

/**
 * @param {string} name
 * @param {string[]} sources every file or folder that the text depends on
 * @param {() => Promise<string>} make
 */
export async function remembered(name, sources, make) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap((source) => filesAt(join(root, source)))) {
    hash.update(file).update(readFileSync(file));
  }
  const key = hash.digest("hex");
  const path = join(FOLDER, name);
  const kept = existsSync(path) ? readFileSync(path, "utf8") : "";
  if (kept.startsWith(key)) return kept.slice(key.length);

  const text = await make();
  mkdirSync(FOLDER, { recursive: true });
  // Another build may be reading it.
  writeFileSync(`${path}.${process.pid}`, key + text);
  renameSync(`${path}.${process.pid}`, path);
  return text;
}
