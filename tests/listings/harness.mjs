// Runs a listing with a print statement at each anchor, to learn the steps that it really takes.
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { output } from "../../scripts/lib/shell.mjs";

const execute = promisify(execFile);
const python = ["python3", "python"].find((name) => output(name, ["--version"])) ?? "python3";

export const LANGUAGES = {
  py: { tool: python, print: (text) => `print("${text}")`, commands: () => [[python, "main.py"]] },
  js: {
    tool: process.execPath,
    print: (text) => `console.log("${text}");`,
    commands: () => [[process.execPath, "main.js"]],
  },
  java: {
    tool: "javac",
    print: (text) => `System.out.println("${text}");`,
    commands: () => [["java", "main.java"]],
  },
  cpp: {
    tool: "g++",
    print: (text) => `std::cout << "${text}\\n";`,
    commands: (program) => [["g++", "-std=c++17", "-Wall", "-Werror", "main.cpp", "-o", program], [program]],
  },
  rs: {
    tool: "rustc",
    print: (text) => `println!("${text}");`,
    commands: (program) => [["rustc", "--edition=2021", "-Dwarnings", "main.rs", "-o", program], [program]],
  },
};

const ANCHORED = /^(\s*)(.*?)\s*(?:#|\/\/) (@.*)$/;

/** A line that opens a block reports from just inside it; any other line, from just before itself. */
function instrument(source, print) {
  return source
    .split("\n")
    .flatMap((line) => {
      const [, indent, code, anchors] = ANCHORED.exec(line) ?? [];
      if (!anchors) return [line];
      const opensBlock = /[:{]$/.test(code);
      const prints = anchors.split(" ").map((anchor) => indent + (opensBlock ? "    " : "") + print(anchor));
      return opensBlock ? [indent + code, ...prints] : [...prints, indent + code];
    })
    .join("\n");
}

export function anchorsIn(source) {
  const lines = source.split("\n").map((line) => ANCHORED.exec(line)?.[3]);
  return lines.flatMap((anchors) => anchors?.replaceAll("@", "").split(" ") ?? []);
}

/** The anchors that the listing passed, in order, and the last line that it printed itself. */
export async function runListing(source, extension) {
  const { print, commands } = LANGUAGES[extension];
  const cwd = await mkdtemp(join(tmpdir(), "retrace-listing-"));
  try {
    await writeFile(join(cwd, `main.${extension}`), instrument(source, print));
    let stdout = "";
    for (const [program, ...args] of commands(join(cwd, "main.exe"))) {
      ({ stdout } = await execute(program, args, { cwd, maxBuffer: 1 << 26 }));
    }
    const lines = stdout.trimEnd().split(/\r?\n/);
    return {
      anchors: lines.filter((line) => line.startsWith("@")).map((line) => line.slice(1)),
      answer: lines.findLast((line) => !line.startsWith("@")),
    };
  } finally {
    await rm(cwd, { recursive: true });
  }
}
