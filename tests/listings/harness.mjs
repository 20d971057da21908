// Runs a listing with a print statement at each anchor, to learn the steps that it really takes and what it holds.
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { output } from "../../scripts/lib/shell.mjs";
import { instrument, PROBES } from "./instrument.mjs";

const execute = promisify(execFile);
const PROGRAM_LIMIT_MS = 120_000;

/** The interpreter itself, since a version manager's shim takes longer to start than a listing to run. */
const python =
  ["python3", "python"]
    .map((name) => output(name, ["-c", "import sys; print(sys.executable)"]))
    .find(Boolean) ?? "python3";
/** These programs end before the JVM's optimiser or its parallel collector could pay. */
const BRIEF_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

function interpreted(tool, extension) {
  return (cases) => ({
    files: cases.map((source, index) => [`case${index}.${extension}`, source]),
    command: (index) => [tool, `case${index}.${extension}`],
  });
}

/**
 * The cases of a listing differ only in their input, and are compiled together, since starting a
 * compiler is most of the cost. `plan` gives the `files` to write, the command to `compile` them,
 * and the `command` that runs one case in a process of its own.
 */
export const LANGUAGES = {
  py: { tool: python, print: (text) => `print("${text}")`, plan: interpreted(python, "py") },
  js: {
    tool: process.execPath,
    print: (text) => `console.log("${text}");`,
    plan: interpreted(process.execPath, "js"),
  },
  java: {
    tool: "javac",
    print: (text) => `System.out.println("${text}");`,
    plan(cases) {
      const files = cases.map((source, index) => [`case${index}.java`, `package case${index}; ${source}`]);
      // `java Listing.java` runs the first class of the file.
      const [, main] = /\bclass (\w+)/.exec(cases[0]);
      return {
        files,
        compile: [
          "javac",
          ...BRIEF_JVM.map((flag) => `-J${flag}`),
          "-d",
          ".",
          ...files.map(([name]) => name),
        ],
        command: (index) => ["java", ...BRIEF_JVM, "-cp", ".", `case${index}.${main}`],
      };
    },
  },
  cpp: {
    tool: "g++",
    print: (text) => `std::cout << "${text}\\n";`,
    plan(cases, program) {
      const [first, ...others] = cases.map((source) => source.replace("int main()", "void run_case()"));
      const runs = cases.map((_, index) => `${index ? `case${index}` : ""}::run_case`);
      // The first case stays global, where its names may clash with the library's as they would for a reader.
      const source = [
        ...first.match(/^#include .*/gm),
        ...others.map((source, index) => `namespace case${index + 1} {\n${source}}`),
        first,
        `int main(int, char **args) { void (*runs[])() = {${runs}}; runs[std::stoi(args[1])](); }`,
      ];
      return {
        files: [["main.cpp", source.join("\n")]],
        compile: ["g++", "-std=c++17", "-Wall", "-Werror", "main.cpp", "-o", program],
        command: (index) => [program, String(index)],
      };
    },
  },
  rs: {
    tool: "rustc",
    print: (text) => `println!("${text}");`,
    plan(cases, program) {
      const runs = cases.map((_, index) => `case${index}::main`);
      const source = [
        ...cases.map(
          (source, index) => `mod case${index} {\n${source.replace("fn main()", "pub fn main()")}}`,
        ),
        `fn main() { [${runs}][std::env::args().nth(1).unwrap().parse::<usize>().unwrap()]() }`,
      ];
      return {
        files: [["main.rs", source.join("\n")]],
        compile: ["rustc", "--edition=2021", "-Dwarnings", "-Ccodegen-units=1", "main.rs", "-o", program],
        command: (index) => [program, String(index)],
      };
    },
  },
};

/**
 * For each case of a listing, the `anchors` that it passed, the lines that it `printed` itself, and, if
 * its language has a probe, the `states` of the variables in `names`.
 */
export async function runListing(cases, extension, names) {
  const { print, plan } = LANGUAGES[extension];
  const cwd = await mkdtemp(join(tmpdir(), "retrace-listing-"));
  const run = ([program, ...args]) =>
    execute(program, args, { cwd, maxBuffer: 1 << 26, timeout: PROGRAM_LIMIT_MS });
  try {
    const instrumented = cases.map((source) => instrument(source, print, PROBES[extension]?.(names)));
    const { files, compile, command } = plan(instrumented, join(cwd, "main.exe"));
    for (const [name, source] of files) await writeFile(join(cwd, name), source);
    if (compile) await run(compile);
    const results = [];
    for (const index of cases.keys()) {
      const lines = (await run(command(index))).stdout.trimEnd().split(/\r?\n/);
      const after = (sign) => lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1));
      results.push({
        anchors: after("@"),
        states: after("=").map((state) => JSON.parse(state)),
        printed: lines.filter((line) => !/^[@=]/.test(line)),
      });
    }
    return results;
  } finally {
    await rm(cwd, { recursive: true });
  }
}
