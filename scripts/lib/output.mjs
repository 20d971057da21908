// The folder that a build fills.
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, root } from "./shell.mjs";

const DIST = join(root, "dist");

/** Every build writes these, and no site that only uses the figure script has them all. */
const SIGNS_OF_A_BUILD = ["retrace.js", "retrace.d.ts", "retrace-figure.js", "page.js", "embed.js"];

/**
 * A build has an index.html, so it must not land on someone's own site.
 * @param {string} [folder] an absolute path
 */
export function chooseOutput(folder = DIST) {
  if (folder === DIST || !existsSync(folder)) return folder;
  if (!statSync(folder).isDirectory()) fail(`--out takes a folder, and ${folder} is a file.`);
  const names = readdirSync(folder);
  if (names.length && !SIGNS_OF_A_BUILD.every((name) => names.includes(name))) {
    fail(`${folder} holds other files. Give --out a new or empty folder, or that of an earlier build.`);
  }
  return folder;
}

/**
 * Replaces an earlier build. Outside dist/, files that no build writes are left alone.
 * @param {string} folder
 * @param {Map<string, string | Uint8Array>} files by their paths in the folder
 */
export function writeOutput(folder, files) {
  rmSync(folder === DIST ? folder : join(folder, "types", "puzzles"), { recursive: true, force: true });
  for (const [path, contents] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}
