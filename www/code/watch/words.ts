import type { Messages } from "../../kit/messages/index.js";
import { words as en } from "./words.en.js";
import { words as zh } from "./words.zh.js";

export type Words = typeof en;

export function wordsIn({ language }: Messages): Words {
  return { en, zh }[language];
}
