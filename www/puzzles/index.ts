// The registry of puzzle views, in the order of the page's tabs.
import { parentheses } from "./parentheses/index.js";
import type { Puzzle } from "./puzzle.js";
import { queens } from "./queens/index.js";

export const PUZZLES: Puzzle[] = [
  queens,
  // twenty-four
  // permutations
  parentheses,
  // coins
  // flip
];
