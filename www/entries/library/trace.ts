import { FAULTS, type TraceInput } from "#puzzles/traces";
import { Trace } from "#wasm";
import { guard } from "../../kit/library/guard.js";

export type { TraceInput };

/** One step of a search. Other properties, and the insides of `reason` and `stack`, are unstable. */
export interface Snapshot {
  step: number;
  event: {
    kind: "enter" | "prune" | "solution" | "memo" | "cutoff" | "return" | "fill" | "change";
    /** On every prune. */
    reason?: unknown;
  };
  /** The calls in progress after this step, the root first. */
  stack: unknown[];
  counts: { nodes: number; pruned: number; solutions: number };
  /** On the last step of a complete run: the answer as this strategy finds it. */
  result?: bigint | boolean;
}

export interface Run {
  /** The number of steps. The first call runs the search to its end. */
  length(): number;
  /** After `length()`: false if a limit ended the run. */
  readonly complete: boolean;
  /** Any step, in any order: a number, `"end"`, `"solution:1"` or `"prune:3"`. */
  at(step: number | bigint | string): Snapshot;
  /** Releases the run's memory. Calling it again is harmless. */
  free(): void;
}

/** Starts a search that can be inspected at any step. */
export function trace(input: TraceInput): Run {
  // Rust forgives more in a puzzle's name than a look-up does, so every puzzle's words stand behind.
  const guarded = guard(Object.assign({}, ...FAULTS.values(), FAULTS.get(input?.puzzle)));
  let timeline: Trace | undefined = guarded((input) => new Trace(input), input, ["puzzle"]);
  let complete = false;

  function at(step: number | bigint | string): Snapshot {
    const live = timeline;
    if (!live) throw new Error("This run has been freed.");
    const { result, ...snapshot } = guarded((step) => live.at(live.reach(step)), step);
    if (result === undefined) return snapshot;
    complete = true;
    return { ...snapshot, result: typeof result === "number" ? BigInt(result) : result };
  }

  return {
    at,
    length: () => at("end").step + 1,
    get complete() {
      return complete;
    },
    free() {
      timeline?.free();
      timeline = undefined;
    },
  };
}
