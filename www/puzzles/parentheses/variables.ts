// What the listings' variables hold at one step.
import type { ParenthesesNames } from "#puzzles/names";
import type { ParenthesesReason, ParenthesesScene } from "#wasm";
import type { Step } from "../../kit/step.js";
import type { Variable } from "../../kit/value.js";
import { listOf, named, scopeOf } from "../../kit/variables.js";

export function variables(
  step: Step<ParenthesesScene, ParenthesesReason, ParenthesesNames["strategy"]>,
): Variable[] {
  const { scene, undone } = scopeOf(step);
  const signs = [...scene.text];
  const opens = signs.filter((sign) => sign === "(").length;
  const parameters =
    step.strategy === "brute" ? { place: signs.length } : { opens, closes: signs.length - opens };
  return named({ path: listOf(signs), ...parameters, sign: step.event.refused ?? undone?.scene.text.at(-1) });
}
