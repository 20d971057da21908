// The text of retrace-figure.js, to be saved or exported.
import type { Subject } from "./subject.js";

/**
 * A page opened from disk cannot fetch a script, and a function's own text may be incomplete once a
 * host's minifier has been over it. So the build writes a second script, which holds it as a string.
 */
const CARRIER = "retrace-figure-text.js";

export function scriptText({ words }: Subject): Promise<string> {
  const carrier = Object.assign(document.createElement("script"), { src: CARRIER, carried: "" });
  return new Promise((resolve, reject) => {
    carrier.onload = carrier.onerror = () => {
      carrier.remove();
      if (carrier.carried) resolve(carrier.carried);
      else reject(new Error(words.export.notLoaded(CARRIER)));
    };
    document.head.append(carrier);
  });
}
