import { coins } from "./coins.js";
import { flip } from "./flip.js";
import type { Lesson } from "./lesson.js";
import { queens } from "./queens.js";
import { twentyFour } from "./twenty-four.js";

export const LESSONS: Record<string, Lesson> = {
  queens,
  "twenty-four": twentyFour,
  coins,
  flip,
};
