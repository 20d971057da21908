// The text of retrace-figure.js, to be saved or exported.
import { isWorkshop } from "../../kit/bench.js";
import type { Subject } from "./subject.js";

/**
 * A page opened from disk cannot fetch a script, and a function's own text may be incomplete once a
 * host's minifier has been over it. So the build writes a second script, which holds it as a string.
 */
const CARRIER = "retrace-figure-text.js";
/** What reads a recording. It goes in front for the reader's own code, so that one file is enough. */
const READERS_CARRIER = "retrace-recording-text.js";

export async function scriptText({ options, words }: Subject): Promise<string> {
  const files = isWorkshop(options.puzzle) ? [READERS_CARRIER, CARRIER] : [CARRIER];
  return (await Promise.all(files.map((file) => carriedBy(file, words)))).join("\n");
}

function carriedBy(file: string, words: Subject["words"]): Promise<string> {
  const carrier = Object.assign(document.createElement("script"), { src: file, carried: "" });
  return new Promise((resolve, reject) => {
    carrier.onload = carrier.onerror = () => {
      carrier.remove();
      if (carrier.carried) resolve(carrier.carried);
      else reject(new Error(words.export.notLoaded(file)));
    };
    document.head.append(carrier);
  });
}
