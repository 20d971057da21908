import type { ParenthesesReason, ParenthesesScene } from "#wasm";
import letterStyles from "../../drawing/letter.css";
import listStyles from "../../lists/list.css";
import { List } from "../../lists/list.js";
import type { Puzzle } from "../puzzle.js";
import styles from "./parentheses.css";
import { look } from "./solve.js";
import { picture, sentence } from "./watch.js";

export const parentheses: Puzzle<ParenthesesScene, ParenthesesReason> = {
  id: "parentheses",
  parameters: [{ name: "n", size: 4, numeric: true, outgrown: "too-large" }],
  strategies: ["counts", "brute"],
  state: ["from"],
  styles: letterStyles + listStyles + styles,
  words: (text) => text.parentheses,
  picture,
  sentence,
  listed: ({ n }) => ({ input: { n } }),
  solve: (host) => new List(host, "parentheses", look),
};
