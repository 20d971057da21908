import type { PermutationsReason, PermutationsScene } from "#wasm";
import letterStyles from "../../drawing/letter.css";
import listStyles from "../../lists/list.css";
import { List } from "../../lists/list.js";
import type { Puzzle } from "../puzzle.js";
import { remark } from "./bare.js";
import styles from "./permutations.css";
import { look } from "./solve.js";
import { picture, sentence } from "./watch.js";

export const permutations: Puzzle<PermutationsScene, PermutationsReason> = {
  id: "permutations",
  parameters: [{ name: "text", size: 14, outgrown: "too-long" }],
  strategies: ["sorted", "naive", "swap"],
  state: ["from"],
  styles: letterStyles + listStyles + styles,
  words: (text) => text.permutations,
  picture,
  sentence,
  listed({ tiles }) {
    const text = tiles.map(({ ascii }) => ascii ?? "").join("");
    // Beyond ASCII, each language has its own idea of a character, and none has the figure's.
    return text.length === tiles.length ? { input: { text } } : { input: {}, unheeded: "text" };
  },
  remark,
  solve: (host) => new List(host, "permutations", look),
};
