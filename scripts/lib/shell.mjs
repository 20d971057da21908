// Running other programs, the same way on Linux, macOS and Windows.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Tools live outside the checkout, so that every clone shares them. */
export const toolCache =
  process.env.RETRACE_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "retrace");

const onWindows = process.platform === "win32";

/** @param {string} message */
export function say(message) {
  // Not stdout: `npm pack` prints the name of its tarball there, for other programs to read.
  console.error(`retrace: ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * Runs a program in the project's folder, and stops the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = onWindows && program === "npm";
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", shell, ...options });
  if (status !== 0) fail(`\`${[program, ...args].join(" ")}\` failed${error ? `: ${error.message}` : ""}`);
}

/**
 * Runs a command of an installed npm package.
 * @param {string} name the package
 * @param {string} command
 * @param {string[]} args
 */
export function runPackage(name, command, args) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, bin[command]), ...args]);
}

/**
 * What a program prints, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * @param {string} program
 * @param {string[]} [folders] where to look, if not on PATH
 */
export function which(program, folders = (process.env.PATH ?? "").split(delimiter)) {
  return folders.map((folder) => join(folder, onWindows ? `${program}.exe` : program)).find(existsSync);
}

/**
 * Installs system packages where that needs no password: as root on Debian, as in a container.
 * @param {string[]} packages
 * @returns {boolean} whether it could
 */
export function installDebianPackages(packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  say(`installing ${packages.join(", ")} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  /** @param {string[]} args */
  const apt = (args) => spawnSync("apt-get", ["-qq", ...args], { env, stdio: "inherit" }).status === 0;
  return apt(["update"]) && apt(["install", "-y", "--no-install-recommends", ...packages]);
}
