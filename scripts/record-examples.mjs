// Prints the saved recording of each example of Your code, as JSON by name. The build runs it, in a
// process of its own because Python's memory is never given back.
import { readExamples } from "./lib/examples.mjs";
import { importCode, startJavaScript, startPython } from "./lib/recorders.mjs";

const { pack, save } = await importCode(
  'export { pack } from "./recording.js"; export { save } from "./saved.js";',
);
const [python, javascript] = [await startPython(), startJavaScript()];

/** @type {Record<string, string>} */
const saved = {};
for (const { name, language, source, input } of readExamples()) {
  const { record } = language === "python" ? python : javascript;
  saved[name] = await save(pack([record(source, input)]));
}
process.stdout.write(JSON.stringify(saved));
