// A program as Watch is given it, without a browser.
import { record as recordJavaScript } from "./record-javascript.mjs";
import { record as recordPython } from "./record-python.mjs";
import { bundled } from "./recorder.mjs";
import { open } from "./recordings.mjs";

const script = bundled(
  `export { watchableOf } from "./watch/index.js";
   export { findingText } from "./watch/findings.js";
   export { MESSAGES } from "../kit/messages/index.js";`,
  { platform: "node", loader: { ".css": "text" } },
);
export const { watchableOf, findingText, MESSAGES } = await import(
  `data:text/javascript,${encodeURIComponent(script)}`
);

const remote = (object) => ({
  call: async (name, ...args) => object[name](...args),
  free: () => object.free(),
});

/** `steps` are the first `most` and the last, as the Watchable's timeline gives them. */
export async function watch({ language, source, input }, most = 400) {
  const recording = open((language === "python" ? recordPython : recordJavaScript)(source, input));
  const report = recording.report();
  const watchable = await watchableOf({
    report,
    open: async () => remote(recording.trace()),
    reading: async () => remote(recording),
  });
  const timeline = await watchable.open();
  const last = await timeline.call("reach", "end");
  const numbers = [...Array(Math.min(last, most)).keys(), last];
  const steps = await Promise.all(numbers.map((number) => timeline.call("at", number)));
  return { report, watchable, timeline, steps };
}
