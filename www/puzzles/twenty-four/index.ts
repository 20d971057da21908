import type { TwentyFourReason, TwentyFourScene } from "#wasm";
import type { Puzzle } from "../puzzle.js";
import { Play } from "./play.js";
import { Solve } from "./solve.js";
import styles from "./twenty-four.css";
import { picture, sentence } from "./watch.js";

export const twentyFour: Puzzle<TwentyFourScene, TwentyFourReason> = {
  id: "twenty-four",
  parameters: [
    { name: "cards", size: 12 },
    { name: "target", size: 4, placeholder: "24" },
  ],
  strategies: ["combine", "orders"],
  state: ["from", "moves", "seed"],
  preferences: ["difficulty"],
  styles,
  words: (text) => text.twentyFour,
  picture,
  sentence,
  solve: (host) => new Solve(host),
  play: (host) => new Play(host),
};
