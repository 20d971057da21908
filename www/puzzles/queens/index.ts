import type { QueensReason, QueensScene } from "#wasm";
import type { Puzzle } from "../puzzle.js";
import styles from "./queens.css";
import { picture, sentence } from "./watch.js";

export const queens: Puzzle<QueensScene, QueensReason> = {
  id: "queens",
  parameters: [
    { name: "n", size: 7, numeric: true },
    { name: "given", size: 10, placeholder: "" },
  ],
  strategies: ["backtrack", "brute", "forward"],
  state: ["from", "image", "moves"],
  preferences: ["grouped"],
  styles,
  words: (text) => text.queens,
  picture,
  sentence,
  solve: () => ({ update: async () => {}, render: () => undefined }),
};
