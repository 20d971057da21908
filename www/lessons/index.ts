import type { Lesson } from "./lesson.js";

export const LESSONS: Record<string, Lesson> = {};
