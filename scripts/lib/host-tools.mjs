// The site generators and browsers that `npm run test:hosts` needs. Those on PATH are used as they are.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, installDebianPackages, output, root, run, say, toolCache, which } from "./shell.mjs";

const MKDOCS_MATERIAL = "9.8.3";
const VITE = "8.4.5";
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
  for (const name of ["vitepress", "reveal.js", "vite"]) nodeModulesWith(name);
  return [
    ...Object.entries(CARGO_TOOLS).map(([name, version]) => ensureCargoTool(name, version)),
    ensureMkdocs(),
  ];
}

/**
 * Installs an npm package, once, at the version that its example asks for.
 * @param {string} name
 * @returns {string} the node_modules folder that holds it
 */
export function nodeModulesWith(name) {
  const example = join(root, "examples", name, "package.json");
  const version = name === "vite" ? VITE : JSON.parse(readFileSync(example, "utf8")).devDependencies[name];
  const home = join(toolCache, `${name}-${version}`);
  // npm writes this file last.
  if (!existsSync(join(home, "node_modules", ".package-lock.json"))) {
    say(`installing ${name} ${version} into ${home}`);
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, "package.json"), JSON.stringify({ dependencies: { [name]: version } }));
    run("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: home });
  }
  return join(home, "node_modules");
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

function ensureMkdocs() {
  const onPath = which("mkdocs");
  // A MkDocs without the theme is no use.
  if (onPath && output(onPath, ["build", "--help"])?.includes("material")) return dirname(onPath);
  const home = join(toolCache, `mkdocs-material-${MKDOCS_MATERIAL}`);
  const bin = join(home, process.platform === "win32" ? "Scripts" : "bin");
  if (!which("mkdocs", [bin])) {
    say(`installing MkDocs Material ${MKDOCS_MATERIAL} into ${home}`);
    const python = which("python3") ?? which("python") ?? fail("MkDocs needs Python 3.");
    run(python, ["-m", "venv", home]);
    run(join(bin, "python"), ["-m", "pip", "install", "-q", `mkdocs-material==${MKDOCS_MATERIAL}`]);
  }
  return bin;
}
