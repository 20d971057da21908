import type { Lesson } from "./lesson.js";
import { queens } from "./queens.js";

export const LESSONS: Record<string, Lesson> = {
  queens,
};
