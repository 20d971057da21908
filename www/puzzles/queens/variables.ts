// What the listings' variables hold at one step.
import type { QueensNames } from "#puzzles/names";
import type { QueensReason, QueensScene } from "#wasm";
import type { Step } from "../../kit/step.js";
import type { Variable } from "../../kit/value.js";
import { listOf, named, scopeOf, setOf } from "../../kit/variables.js";

const EMPTY_ROW = -1;

export function variables(step: Step<QueensScene, QueensReason, QueensNames["strategy"]>): Variable[] {
  const { scene, undone } = scopeOf(step);
  const { n, queens, row } = scene;
  const { reason, refused } = step.event;
  const tried = refused && reason?.cause !== "row-blocked" ? reason?.square : undone?.scene.queens.at(-1);
  const col = tried?.column;
  // Only given queens and forward checking leave an empty row above a queen.
  const rows = step.strategy === "forward" ? n : Math.max(0, ...queens.map((queen) => queen.row + 1));
  const columnIn = (row: number) => queens.find((queen) => queen.row === row)?.column ?? EMPTY_ROW;
  const byRow = listOf(Array.from({ length: rows }, (_, row) => columnIn(row)));
  switch (step.strategy) {
    case "brute":
      return named({ queens: byRow, row, col });
    case "forward":
      return named({ queens: byRow, left: n - queens.length, row: reason || undone ? row : undefined, col });
    case "backtrack":
      return named({
        queens: byRow,
        columns: setOf(queens.map(({ column }) => column)),
        falling: setOf(queens.map(({ row, column }) => row - column)),
        rising: setOf(queens.map(({ row, column }) => row + column)),
        row,
        col,
        down: tried && tried.row - tried.column,
        up: tried && tried.row + tried.column,
      });
  }
}
