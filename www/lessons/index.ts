import { coins } from "./coins.js";
import { flip } from "./flip.js";
import type { Lesson } from "./lesson.js";
import { parentheses } from "./parentheses.js";
import { permutations } from "./permutations.js";
import { queens } from "./queens.js";
import { twentyFour } from "./twenty-four.js";

export const LESSONS: Record<string, Lesson> = {
  queens,
  "twenty-four": twentyFour,
  permutations,
  parentheses,
  coins,
  flip,
};
