/** Private to this package: where the element's class keeps the text of its own script. */
export const SCRIPT_SOURCE = Symbol.for("retrace.scriptSource");

/** The text of retrace-figure.js. A page opened from disk cannot fetch it, so the script knows its own. */
export function scriptSource(): string {
  return Reflect.get(customElements.get("retrace-figure") as object, SCRIPT_SOURCE)();
}
