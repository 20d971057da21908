// The site generators and browsers that `npm run test:hosts` needs. Programs on PATH are used as they are;
// npm's and Python's packages are installed at the versions that each example names.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fail, installDebianPackages, output, root, run, say, toolCache, which } from "./shell.mjs";

const NPM_EXAMPLES = ["vitepress", "reveal.js", "hexo", "react", "docusaurus"];
const PYTHON_EXAMPLES = ["mkdocs", "sphinx"];
const CARGO_TOOLS = { mdbook: "0.5.2", geckodriver: "0.37.1" };

/** Programs, and the Debian packages that hold them. WebKit's driver has no headless mode, hence Xvfb. */
const DEBIAN_TOOLS = {
  hugo: "hugo",
  firefox: "firefox-esr",
  WebKitWebDriver: "webkit2gtk-driver",
  Xvfb: "xvfb",
};

/** @returns {string[]} folders to add to PATH */
export function ensureHostTools() {
  const missing = Object.entries(DEBIAN_TOOLS).filter(([program]) => !which(program));
  const packages = missing.map(([, name]) => name);
  if (packages.length && !installDebianPackages(packages)) {
    say(`tests that need ${missing.map(([program]) => program).join(", ")} will fail`);
    say(`on Debian: sudo apt-get install ${packages.join(" ")}`);
  }
  for (const example of NPM_EXAMPLES) nodeModulesOf(example);
  return [
    ...Object.entries(CARGO_TOOLS).map(([name, version]) => ensureCargoTool(name, version)),
    ...PYTHON_EXAMPLES.map((example) => pythonToolsOf(`examples/${example}`)),
  ];
}

/**
 * A folder of the cache with a copy of a list of packages. Another list gets another folder.
 * @param {string} folder where the project keeps the list
 * @param {string} list the list's file name
 */
function homeOf(folder, list) {
  const packages = readFileSync(join(root, folder, list));
  const digest = createHash("sha256").update(packages).digest("hex");
  const home = join(toolCache, `${basename(folder)}-${digest.slice(0, 8)}`);
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, list), packages);
  return home;
}

/**
 * Installs, once, what an example's package.json asks for.
 * @param {string} example
 * @returns {string} the node_modules folder
 */
export function nodeModulesOf(example) {
  const home = homeOf(`examples/${example}`, "package.json");
  // npm writes this file last.
  if (!existsSync(join(home, "node_modules", ".package-lock.json"))) {
    say(`installing the packages of examples/${example} into ${home}`);
    run("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: home });
  }
  return join(home, "node_modules");
}

/**
 * Installs, once, what a folder's requirements.txt asks for.
 * @param {string} folder
 * @returns {string} the folder of their programs
 */
export function pythonToolsOf(folder) {
  const home = homeOf(folder, "requirements.txt");
  const bin = join(home, process.platform === "win32" ? "Scripts" : "bin");
  const finished = join(home, "installed");
  if (!existsSync(finished)) {
    say(`installing the packages of ${folder} into ${home}`);
    const python = which("python3") ?? which("python") ?? fail(`${folder} needs Python 3.`);
    run(python, ["-m", "venv", home]);
    run(join(bin, "python"), ["-m", "pip", "install", "-qr", "requirements.txt"], { cwd: home });
    writeFileSync(finished, "");
  }
  return bin;
}

/**
 * conda-forge has these ready built; compiling them takes minutes.
 * @param {string} name
 * @param {string} version
 */
function ensureCargoTool(name, version) {
  const home = join(toolCache, `${name}-${version}`);
  const found = which(name) ?? which(name, [join(home, "bin")]);
  if (found) return dirname(found);
  say(`installing ${name} ${version} into ${home}`);
  const fromConda = ["create", "-qy", "-p", home, "--override-channels", "-c", "conda-forge"];
  if (output("micromamba", [...fromConda, `${name}=${version}`]) === undefined) {
    run("cargo", ["install", "--debug", name, "--version", version, "--root", home]);
  }
  return join(home, "bin");
}
