import type { QueensReason, QueensScene } from "#wasm";
import type { Puzzle } from "../puzzle.js";
import boardStyles from "./board.css";
import { Play } from "./play.js";
import { Solve } from "./solve.js";
import stageStyles from "./stages.css";
import { picture, sentence } from "./watch.js";

export const queens: Puzzle<QueensScene, QueensReason> = {
  id: "queens",
  parameters: [
    { name: "n", size: 7, numeric: true, outgrown: "too-large" },
    { name: "given", size: 10, placeholder: "", example: "b4 d5" },
  ],
  strategies: ["backtrack", "brute", "forward"],
  state: ["from", "image", "moves"],
  preferences: ["grouped"],
  styles: boardStyles + stageStyles,
  words: (text) => text.queens,
  picture,
  sentence,
  listed: ({ n, given }) => ({ input: { n }, unheeded: given ? "given" : undefined }),
  solve: (host) => new Solve(host),
  play: (host) => new Play(host),
};
