import { explain, isRefusal } from "../engine/refusal.js";
import type { Messages } from "./messages/index.js";

/** Something to tell the reader or the author. It is worded late, since the language can change. */
export class Problem {
  constructor(
    readonly code: string,
    readonly field: string,
    /** `fieldName` is what the field is called on screen. */
    readonly message: (text: Messages, fieldName: string) => string,
  ) {}
}

export const ENGINE_STOPPED = "engine-stopped";

/** As much of someone's text as a message should quote. */
export function excerpt(text: string, length = 40): string {
  return text.replace(new RegExp(`^(.{${length}}).+`, "su"), "$1…");
}

export function tooLong(field: string, max: number): Problem {
  return problemOf({ field, fault: { code: "too-long", max } });
}

export function problemOf(thrown: unknown): Problem {
  if (thrown instanceof Problem) return thrown;
  if (isRefusal(thrown)) {
    return new Problem(thrown.fault.code, thrown.field, (text, name) =>
      explain(text.faults, thrown, excerpt(name)),
    );
  }
  console.error(thrown);
  return new Problem(ENGINE_STOPPED, "", (text) => text.figure.engineStopped);
}
