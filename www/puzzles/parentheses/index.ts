import type { ParenthesesReason, ParenthesesScene } from "#wasm";
import type { Puzzle } from "../puzzle.js";
import styles from "./parentheses.css";
import { picture, sentence } from "./watch.js";

export const parentheses: Puzzle<ParenthesesScene, ParenthesesReason> = {
  id: "parentheses",
  parameters: [{ name: "n", size: 4, numeric: true }],
  strategies: ["counts", "brute"],
  state: [],
  styles,
  words: (text) => text.parentheses,
  picture,
  sentence,
  solve: () => ({ update: async () => {}, render: () => undefined }),
};
