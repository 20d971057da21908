// Solutions as text, for the results and for the last step's picture.
import type { Solution } from "#wasm";
import type { Messages } from "../kit/messages/index.js";
import type { Answers } from "../kit/step.js";

export interface WrittenAnswer extends Solution {
  written: string;
}

/** A strategy may not know its own repeats, but among those on show they are plain to see. */
export function writeAnswers(solutions: Solution[], answers: Answers, text: Messages): WrittenAnswer[] {
  const all = solutions.map(({ focus }) => answers.written(focus.scene, text) || text.results.empty);
  return solutions.map((solution, index) => {
    const written = all[index] ?? "";
    const readsAlike = !answers.marksRepeats && all.indexOf(written) < index;
    return { ...solution, written, repeat: solution.repeat || readsAlike };
  });
}
