// What the listings' variables hold at one step.
import type { FlipReason, FlipScene } from "#wasm";
import type { Step } from "../../kit/step.js";
import type { Variable } from "../../kit/value.js";
import { listOf, named, scopeOf } from "../../kit/variables.js";

export function variables(step: Step<FlipScene, FlipReason>): Variable[] {
  const { scene, undone } = scopeOf(step);
  const row = listOf([...scene.row]);
  if (undone) return named({ row, i: Number(undone.label), winning: !undone.value });
  if (step.event.kind === "cutoff") return named({ row, i: Number(step.event.decisive), winning: true });
  return named({ row });
}
