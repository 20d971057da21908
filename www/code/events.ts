// The events that are the same in every language. See docs/recording.md.
import type { CodeLanguage } from "./language.js";
import { type LIMITS, Mark, OPENING, OPS, Op } from "./recording.js";

/** Why a run ended badly. */
export type Cause =
  | keyof typeof LIMITS
  | "memory"
  | "syntax"
  | "exception"
  | "input"
  | "entry"
  | "stdin"
  | "package"
  | "language"
  | "unsupported"
  | "stopped";

export function textOf(text: string): number[] {
  const integers = [0];
  for (const character of text) integers.push(character.codePointAt(0) ?? 0);
  integers[0] = integers.length - 1;
  return integers;
}

/** An event that ends in a text, which may be millions long. */
export function withText(start: number[], text: string): Int32Array {
  const event = new Int32Array(start.length + 1 + text.length);
  let end = start.length + 1;
  for (let at = 0; at < text.length; at++) {
    const point = text.codePointAt(at) ?? 0;
    event[end++] = point;
    if (point > 0xffff) at++;
  }
  event.set([...start, end - start.length - 1]);
  return event.subarray(0, end);
}

export function opening(language: CodeLanguage, source: string, input: string): Int32Array {
  return Int32Array.from([...OPENING, Op.program, ...[language, source, input].flatMap(textOf)]);
}

export function stopEvent(cause: Cause, message = "", line = 0): Int32Array {
  return Int32Array.from([Op.mark + OPS * Mark.stop, ...textOf(cause), ...textOf(message), line]);
}
