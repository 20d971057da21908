// What the listings' variables hold at one step.
import type { CoinsReason, CoinsScene } from "#wasm";
import type { Step } from "../../kit/step.js";
import type { Variable } from "../../kit/value.js";
import { listOf, named, scopeOf } from "../../kit/variables.js";

export function variables(step: Step<CoinsScene, CoinsReason>): Variable[] {
  const { scene, undone } = scopeOf(step);
  if (step.event.kind === "fill") return ofTable(scene);
  const { coins, kinds, left } = scene;
  const { reason } = step.event;
  const refused =
    reason &&
    (reason.cause === "coin-too-large" ? { kinds, left: left - reason.coin } : { kinds: kinds - 1, left });
  const tried = refused ?? undone?.scene;
  return named({ coins: listOf(coins), kinds, left, usable: tried?.kinds, rest: tried?.left });
}

function ofTable({ amount, coins, kinds, left, cells }: CoinsScene): Variable[] {
  const width = amount + 1;
  const row = (i: number) => listOf(Array.from({ length: width }, (_, j) => cells[i * width + j] ?? 0));
  const ways = listOf(Array.from({ length: coins.length + 1 }, (_, i) => row(i)));
  return named({ ways, i: kinds, coin: coins[kinds - 1], j: left });
}
