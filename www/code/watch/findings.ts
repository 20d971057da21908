import type { Finding } from "#recording";
import { grouped } from "../../base/format.js";
import type { Messages } from "../../kit/messages/index.js";
import { wordsIn } from "./words.js";

/** Names the line and the variable, says what happened, and hints at the cure. */
export function findingText({ code, variable, line, step, earlier = step }: Finding, text: Messages): string {
  return wordsIn(text).findings[code](`“${variable}”`, line, grouped(step), grouped(earlier));
}
