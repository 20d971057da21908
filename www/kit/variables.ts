// Helps a puzzle to say what its listing's variables hold.
import type { Call, Step } from "./step.js";
import type { Value, Variable } from "./value.js";

export function listOf(items: Value[]): Value {
  return { kind: "list", items };
}

export function setOf(items: Value[]): Value {
  return { kind: "set", items: [...new Set(items)] };
}

/** Those that have a value, in the order given. Any that come and go belong last, so that no row moves. */
export function named(values: Record<string, Value | undefined>): Variable[] {
  return Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : { name, value }));
}

/** The call that the program is in. After a return that is the caller, which has `undone` a choice. */
export function scopeOf<Scene>({ event, stack, focus }: Step<Scene>): { scene: Scene; undone?: Call<Scene> } {
  const caller = event.kind === "return" ? stack.at(-1) : undefined;
  return caller ? { scene: caller.scene, undone: focus } : { scene: focus.scene };
}
