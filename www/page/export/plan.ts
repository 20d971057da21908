// Which steps an animation shows, and for how long.
import type { Studio } from "./studio.js";

export const FRAME_LIMIT = 300;
/** Steps a second. */
export const SPEEDS = [1, 2, 4, 10];
/** How much longer the last frame stays before the loop starts again. */
const REST_MS = 2000;

export type Plan =
  | { kind: "steps"; steps: number[]; notice: string }
  | { kind: "too-long" }
  | { kind: "backwards"; first: number; last: number };

export interface Wish {
  from: string;
  to: string;
  /** Whether the reader allows steps to be left out. */
  sample: boolean;
}

export async function planRange(
  studio: Studio,
  { from, to, sample }: Wish,
  signal: AbortSignal,
): Promise<Plan> {
  const first = await studio.seek(from.trim() || 0, signal);
  const { notice } = studio;
  const end = to.trim() || "end";
  if (studio.hasStops) return planStops(studio, { first, end, sample, notice }, signal);
  // The end of a long search takes a while to find, and is not needed to tell that it is too far.
  const beyond = first + FRAME_LIMIT;
  const reachesFar = end === "end" || Number(end) >= beyond;
  if (!sample && reachesFar && (await studio.seek(beyond, signal)) === beyond) return { kind: "too-long" };

  const last = await studio.seek(end, signal);
  if (last < first) return { kind: "backwards", first, last };
  const sampled = last >= beyond;
  if (sampled && !sample) return { kind: "too-long" };
  return { kind: "steps", steps: spread(first, last), notice: notice || studio.notice };
}

/** The frames are where the figure itself would stop: the two ends, and each stop between them. */
async function planStops(
  studio: Studio,
  { first, end, sample, notice }: { first: number; end: string; sample: boolean; notice: string },
  signal: AbortSignal,
): Promise<Plan> {
  let last = end === "end" ? Infinity : await studio.seek(end, signal);
  if (last < first) return { kind: "backwards", first, last };
  const plan = { kind: "steps" as const, steps: [first], notice: notice || studio.notice };
  for (let step = first; plan.steps.length <= FRAME_LIMIT; plan.steps.push(step)) {
    const next = await studio.stopAfter(step, last, signal);
    if (next <= step) return plan;
    step = next;
  }
  if (!sample) return { kind: "too-long" };

  last = await studio.seek(end, signal);
  const steps = [first];
  for (const step of spread(first, last)) {
    if (step > Math.max(...steps)) steps.push(await studio.stopAfter(step - 1, last, signal));
  }
  return { ...plan, steps };
}

/** Every step from `first` to `last`, or as many as an animation holds, evenly spaced. */
function spread(first: number, last: number): number[] {
  const length = Math.min(last - first + 1, FRAME_LIMIT);
  const stride = length > 1 ? (last - first) / (length - 1) : 0;
  return Array.from({ length }, (_, frame) => first + Math.round(frame * stride));
}

/** Each frame's time on screen, in milliseconds. */
export function durationsOf(frames: number, speed: number): number[] {
  return Array.from({ length: frames }, (_, frame) => 1000 / speed + (frame === frames - 1 ? REST_MS : 0));
}
