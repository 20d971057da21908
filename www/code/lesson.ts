// The examples and the lesson of Your code. Only the page has them.
import examples from "built:examples";
import { writeLink } from "../base/link.js";
import type { Lesson } from "../kit/lesson.js";
import en from "./lesson.en.md";
import zh from "./lesson.zh.md";

const programs = new Map(
  examples.map(({ name, language, source, input }) => [name, writeLink({ language, source, input })]),
);

/** The Markdown names a program as `example=maze`, where a link holds the program itself. */
const withPrograms = (text: string) =>
  text.replace(/example=([\w-]+)/g, (whole, name) => programs.get(name) ?? whole);

const links = examples.map(({ name, step, en, zh }) => ({
  link: `${programs.get(name)}&step=${step}`,
  en,
  zh,
}));

export const lesson: Lesson = {
  // The first is in JavaScript, so the tab opens without loading Python.
  opening: links[0]?.link ?? "",
  examples: links,
  en: withPrograms(en),
  zh: withPrograms(zh),
};
