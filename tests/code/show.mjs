// Prints the steps and the findings of programs: `node tests/code/show.mjs [--steps=40] <file>…`.
import { parseArgs } from "node:util";
import { open, readProgram, told, written } from "./recordings.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { steps: { type: "string", default: "40" } },
});

for (const path of positionals) {
  const { record } = await import(path.endsWith(".py") ? "./record-python.mjs" : "./record-javascript.mjs");
  const { source, input } = readProgram(path);
  const recording = open(record(source, input));
  const trace = recording.trace();
  const last = trace.reach("end");
  const { result, stop, findings } = recording.report();
  const { nodes, pruned, solutions } = trace.at(last).counts;
  console.log(`\n${path}: ${last + 1} steps, ${nodes} nodes, ${pruned} pruned, ${solutions} solutions`);
  for (let number = 0; number <= Math.min(last, values.steps - 1); number++) {
    const step = trace.at(number);
    const { lines, picture } = step.focus.scene;
    const marks = picture?.marked.map((cell) => ` @${cell}`).join("");
    const drawn =
      picture && step.event.kind === "enter" ? `  | ${picture.name} ${written(picture.value)}${marks}` : "";
    console.log(`${number}\tL${lines}\t${" ".repeat(step.stack.length)}${told(step)}${drawn}`);
  }
  console.log(stop ?? result, ...findings);
}
