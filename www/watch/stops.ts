// Stepping that stops only at some kinds of step.
import type { Kind } from "#wasm";
import { clamp } from "../base/clamp.js";
import type { Session } from "./session.js";

export const KINDS: Kind[] = ["enter", "prune", "solution", "memo", "cutoff", "return", "fill", "change"];

/** How many steps to look through at a time. Most stops are near, and no look may hold up the worker. */
const STRETCH = { first: 64, longest: 200_000 };

/**
 * The step that is `count` stops on, or back if that is negative. A stop is a step of one of `kinds` in either
 * lane, or an end of the range. Without `kinds`, every step is one.
 */
export async function stopAfter(
  session: Session,
  kinds: Kind[],
  count: number,
  signal: AbortSignal,
  start: Pick<Session, "step" | "range"> = session,
): Promise<number> {
  const { first, last = Infinity } = start.range;
  const within = (step: number) => clamp(step, first, last);
  if (!kinds.length) return within(start.step + count);

  const direction = Math.sign(count);
  let [from, owed, stretch] = [start.step, Math.abs(count), STRETCH.first];
  for (;;) {
    const to = within(from + direction * stretch);
    if ((to - from) * direction <= 0) return to;
    const [low, high] = direction > 0 ? [from + 1, to] : [to, from - 1];
    const found = await Promise.all(session.runs.map((run) => run.stepsOf(kinds, low, high, signal)));
    const stops = [...new Set(found.flat())].sort((a, b) => (a - b) * direction);
    // At a high speed, a frame makes do with the stops of one long stretch.
    const reached = stops[owed - 1] ?? (stretch === STRETCH.longest ? stops.at(-1) : undefined);
    if (reached !== undefined) return reached;
    if (direction > 0 && !session.indexing && to >= session.indexed) return session.indexed;
    [from, owed, stretch] = [to, owed - stops.length, Math.min(stretch * 4, STRETCH.longest)];
  }
}
