// The library's published types.
import { readFileSync, writeFileSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { fail, root, runPackage } from "./shell.mjs";

const ENTRY = "www/entries/library/index";

/**
 * Only the declarations that the library's own lead to, so that no private type is published.
 * @param {string} folder wasm-pack's, with the registry's modules in it
 * @returns {Map<string, string>} the files, by their paths in the build
 */
export function libraryTypes(folder) {
  const emitted = emitDeclarations(folder);
  const registry = `${relative(root, folder).replaceAll("\\", "/")}/puzzles/`;
  const files = new Map([["retrace.d.ts", 'export * from "./types/library/index.js";\n']]);
  const reached = new Set([ENTRY]);
  for (const module of reached) {
    const path = publishedPath(module);
    if (files.has(`${path}.d.ts`)) fail(`two modules of the library would be published as ${path}.d.ts`);
    const source = readFileSync(join(emitted, `${module}.d.ts`), "utf8");
    const published = source.replace(/(?<=(?:from |import\()")[.#].+?(?=")/g, (specifier) => {
      if (specifier === "#wasm") fail(`${module}.ts would publish a type of the wasm. Write that type out.`);
      const imported = specifier.startsWith("#")
        ? specifier.replace("#puzzles/", registry)
        : posix.join(module, "..", specifier.replace(/\.js$/, ""));
      reached.add(imported);
      return `${posix.relative(posix.dirname(path), publishedPath(imported)).replace(/^(?!\.)/, "./")}.js`;
    });
    files.set(`${path}.d.ts`, published);
  }
  return files;
}

/**
 * Programs may import these files by name, so their places do not follow the source's layers.
 * @param {string} module
 */
function publishedPath(module) {
  return module.startsWith("www/puzzles/")
    ? module.replace("www", "types")
    : `types/library/${posix.basename(module)}`;
}

/** @param {string} folder */
function emitDeclarations(folder) {
  const outDir = join(folder, "types");
  const project = {
    extends: join(root, "tsconfig.json"),
    compilerOptions: {
      noEmit: false,
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      rootDir: root,
      outDir,
      paths: { "#wasm": ["./retrace.d.ts"], "#puzzles/*": ["./puzzles/*.ts"] },
    },
    include: [join(root, `${ENTRY}.ts`), join(root, "www/modules.d.ts")],
  };
  writeFileSync(join(folder, "declarations.json"), JSON.stringify(project));
  runPackage("typescript", "tsc", ["-p", join(folder, "declarations.json")]);
  return outDir;
}
