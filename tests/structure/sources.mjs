// What the files of www/ import and say, as real parsers read them.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parse } from "@babel/parser";
import { build, transform } from "esbuild";
import { root } from "../../scripts/lib/shell.mjs";

/** The text of every TypeScript and CSS file, by its path in www/. */
export function readWww() {
  const paths = readdirSync(join(root, "www"), { recursive: true }).filter((path) =>
    /\.(ts|css)$/.test(path),
  );
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(root, "www", path), "utf8")]),
  );
}

/**
 * Each file as `{ path, imports, words }`. An import is a path in www/, or a name such as "#wasm".
 * `words` is its names and text, without the comments.
 */
export function analyse(files) {
  return Promise.all(
    Object.entries(files).map(async ([path, text]) => {
      const { specifiers, words } = path.endsWith(".css") ? await readCss(text) : readTypeScript(path, text);
      const resolve = (specifier) => posix.join(path, "..", specifier).replace(/\.js$/, ".ts");
      const imports = specifiers.map((specifier) =>
        specifier.startsWith(".") ? resolve(specifier) : specifier,
      );
      return { path, imports, words };
    }),
  );
}

function readTypeScript(path, text) {
  const { program } = parse(text, {
    sourceType: "module",
    createImportExpressions: true,
    attachComment: false,
    plugins: [["typescript", { dts: path.endsWith(".d.ts") }]],
  });
  const nodes = [...nodesIn(program)];
  const imported = (node) => (node.type === "TSImportType" ? node.argument : node.source)?.value ?? [];
  const said = (node) =>
    [node.name, node.value?.raw ?? node.value, node.pattern].filter((word) => typeof word === "string");
  return { specifiers: nodes.flatMap(imported), words: nodes.flatMap(said).join(" ") };
}

function* nodesIn(value) {
  if (typeof value !== "object" || value === null) return;
  if (value.type) yield value;
  for (const child of Object.values(value)) yield* nodesIn(child);
}

async function readCss(contents) {
  const { metafile } = await build({
    stdin: { contents, loader: "css" },
    bundle: true,
    external: ["*"],
    write: false,
    metafile: true,
  });
  const { code } = await transform(contents, { loader: "css", minify: true });
  return { specifiers: metafile.inputs["<stdin>"].imports.map(({ path }) => path), words: code };
}
