// The kinds of step that are counted, and so have names such as "solution:1".
import type { Overview } from "#wasm";

export type Landmark = "solution" | "prune" | "cutoff";

export function landmarkIn(name: string): Landmark | undefined {
  return /^(solution|prune|cutoff)\s*[:：]/i.exec(name)?.[1]?.toLowerCase() as Landmark | undefined;
}

/** How many there have been, by a step or in all that is indexed. */
export function tallyOf({ counts, cutoffs }: Pick<Overview, "counts" | "cutoffs">, kind: Landmark): number {
  return { solution: counts.solutions, prune: counts.pruned, cutoff: cutoffs }[kind];
}
