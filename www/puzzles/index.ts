// The registry of puzzle views, in the order of the page's tabs.
import { coins } from "./coins/index.js";
import { flip } from "./flip/index.js";
import { parentheses } from "./parentheses/index.js";
import { permutations } from "./permutations/index.js";
import type { Puzzle } from "./puzzle.js";
import { queens } from "./queens/index.js";
import { twentyFour } from "./twenty-four/index.js";

export const PUZZLES: Puzzle[] = [queens, twentyFour, permutations, parentheses, coins, flip];
