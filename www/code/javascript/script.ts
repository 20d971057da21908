// A source as an ordinary script in sloppy mode, which is how judges run it.
import { type Options, type Program, parse } from "acorn";
import MagicString from "magic-string";
import { Halt } from "./halt.js";

export const SYNTAX: Options = { ecmaVersion: "latest", locations: true, ranges: true };

const READS_INPUT = /^(?:node:)?(?:fs|readline|readline\/promises|readline-sync|prompt-sync)$/;

export function missingPackage(name: string, line?: number): Halt {
  return new Halt(READS_INPUT.test(name) ? "stdin" : "package", name, line);
}

/**
 * Drops `export`, and writes out each implied semicolon, so that no insertion can join two statements.
 * Every line stays where it is.
 */
export function plainScript(source: string): string {
  const script = new MagicString(source);
  const blank = (start: number, end: number, text = "") =>
    script.update(start, end, text + source.slice(start, end).replace(/[^\n]/g, ""));
  if (source.startsWith("#!")) script.update(0, 2, "//");
  for (const node of parseSource(source, (at) => script.appendLeft(at, ";")).body) {
    if ("source" in node && node.source)
      throw missingPackage(String(node.source.value), node.loc?.start.line);
    if (node.type === "ExportNamedDeclaration") blank(node.start, node.declaration?.start ?? node.end);
    if (node.type !== "ExportDefaultDeclaration") continue;
    const [keywords = ""] = /^export\s+default/.exec(source.slice(node.start)) ?? [];
    const isNamed = "id" in node.declaration && node.declaration.id;
    blank(node.start, node.start + keywords.length, isNamed ? "" : "module.exports =");
    if (!isNamed) script.appendLeft(node.end, ";");
  }
  return script.toString();
}

function parseSource(source: string, onInsertedSemicolon: (at: number) => void): Program {
  try {
    return parse(source, { ...SYNTAX, allowImportExportEverywhere: true, onInsertedSemicolon });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    // Of a module, the engine would only say that it is not a script.
    const own = /^\s*(?:export|import)\b/m.test(source) ? undefined : complaintOfEngine(source);
    throw new Halt("syntax", own ?? `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, loc?.line);
  }
}

function complaintOfEngine(source: string): string | undefined {
  try {
    evaluate(`throw null;${source}`);
  } catch (error) {
    if (error instanceof SyntaxError) return String(error);
  }
  return undefined;
}

/** Under any other name `eval` sees only globals. */
// biome-ignore lint/security/noGlobalEval: Running the reader's program is this worker's job.
export const evaluate: (script: string) => unknown = globalThis.eval;
