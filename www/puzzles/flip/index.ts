import type { FlipReason, FlipScene } from "#wasm";
import type { Puzzle } from "../puzzle.js";
import styles from "./flip.css";
import { FlipPlay } from "./play.js";
import { FlipSolve } from "./solve.js";
import { picture, sentence, valueMark } from "./watch.js";

export const flip: Puzzle<FlipScene, FlipReason> = {
  id: "flip",
  parameters: [{ name: "row", size: 26, outgrown: "too-long" }],
  strategies: ["memo", "minimax"],
  state: ["from", "moves"],
  preferences: ["side", "opponent"],
  // A game has no solutions to count, and a cutoff is no prune.
  counters: ["nodes"],
  styles,
  words: (text) => text.flip,
  picture,
  sentence,
  listed: ({ row }) => ({ input: { row } }),
  valueMark,
  solve: (host) => new FlipSolve(host),
  play: (host) => new FlipPlay(host),
};
