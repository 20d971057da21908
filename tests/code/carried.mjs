// Saved recordings and snippets, made in Node by the page's own code.
import { record } from "./record-javascript.mjs";
import { importCode } from "./recorder.mjs";

export const { MOST_SAVED, pack, programTag, restore, save } = await importCode(`
  export { pack } from "./recording.js";
  export * from "./saved.js";
  export { programTag } from "../page/share/snippets.js";
`);

/** It has all that Markdown, HTML and the site generators' templates would take for their own. */
export const AWKWARD = {
  language: "javascript",
  source: [
    "// # Not a heading, *not* __stressed__, [no](link), ~~kept~~, $x$ -- and \\* too",
    "function go(n, path = '') {",
    '  if (n < 1 && path) return [path + `{{ n }}{% raw %}{#x#}`, "</pre></script><b>&amp;"];',
    "",
    "    ",
    "\tconst {length:size} = path;",
    "  return go(n - 1, path + 2 * size * 3).concat(go(n - 1, '_'.repeat(n)).slice(9));",
    "}",
  ].join("\n"),
  input: 'n = 2, path = "<{{*"',
  result: ["<{{*2436{{ n }}{% raw %}{#x#}", "</pre></script><b>&amp;"],
};

export const savedOf = ({ source, input }) => save(pack([record(source, input)]));

export async function snippetOf({ language, source, input }, more) {
  const recording = await savedOf({ source, input });
  return programTag({ puzzle: "code", language, source, input, recording, ...more });
}
