// Serves a quick build, builds again on every save, and reloads the open page. PORT chooses the port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { servePage } from "./lib/serve.mjs";
import { ensurePackages } from "./lib/setup.mjs";
import { root, say } from "./lib/shell.mjs";

const SOURCES = [
  "src",
  "wasm",
  "www",
  "scripts",
  "index.html",
  "Cargo.toml",
  "wasm-pack.toml",
  "package.json",
];
/** Editors keep their swap files and backups beside the source. */
const EDITORS_OWN = /^[.#]|~$/;
const LOOK_EVERY_MS = 300;

/**
 * The files in a folder, or the file itself, with the time of each one's last change.
 * @param {string} path
 * @returns {[string, number][]}
 */
function filesAt(path) {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return [[path, stats.ctimeMs]];
    return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
  } catch {
    // It was moved a moment ago, and the next look will find it.
    return [];
  }
}

/** Looking, unlike `fs.watch`, misses neither a new folder nor a file that an editor saves by renaming. */
function stateOfSources() {
  const files = SOURCES.flatMap((name) => filesAt(join(root, name)));
  return files.filter(([path]) => !EDITORS_OWN.test(basename(path))).join();
}

/**
 * A site whose pages reload when another takes its place.
 * @param {[string, Buffer | string][]} files
 */
function reloading(files) {
  const version = String(Date.now());
  const script = `<script type="module">
    const current = () => fetch("/version").then((reply) => reply.text(), () => "${version}");
    while ((await current()) === "${version}") await new Promise((wake) => setTimeout(wake, ${LOOK_EVERY_MS}));
    location.reload();
  </script>`;
  const site = new Map(files.map(([path, body]) => [path, path.endsWith(".html") ? body + script : body]));
  return site.set("/version", version);
}

/** @returns {[string, Buffer][]} */
function readDist() {
  const dist = join(root, "dist");
  return filesAt(dist).map(([path]) => [path.slice(dist.length).replaceAll("\\", "/"), readFileSync(path)]);
}

/** The last good build. It is kept in memory, because a build rewrites dist/ piece by piece. */
let site = reloading([
  ["/index.html", "<!doctype html><title>Retrace</title>The build failed: see the terminal."],
]);

/** @returns {Promise<string>} the state of the sources at its start, so that a save meanwhile counts */
async function build() {
  const state = stateOfSources();
  const args = ["scripts/build.mjs", "--quick"];
  const [status] = await once(spawn(process.execPath, args, { cwd: root, stdio: "inherit" }), "exit");
  if (status === 0) site = reloading(readDist());
  say(status === 0 ? "built; waiting for a save" : "the build failed; save a file to try again");
  return state;
}

ensurePackages();
let built = await build();
await servePage((path) => site.get(path));
while (true) {
  await sleep(LOOK_EVERY_MS);
  if (stateOfSources() !== built) built = await build();
}
