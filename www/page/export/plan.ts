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
  // The end of a long search takes a while to find, and is not needed to tell that it is too far.
  const beyond = first + FRAME_LIMIT;
  const reachesFar = end === "end" || Number(end) >= beyond;
  if (!sample && reachesFar && (await studio.seek(beyond, signal)) === beyond) return { kind: "too-long" };

  const last = await studio.seek(end, signal);
  if (last < first) return { kind: "backwards", first, last };
  const sampled = last >= beyond;
  if (sampled && !sample) return { kind: "too-long" };
  const length = Math.min(last - first + 1, FRAME_LIMIT);
  const stride = sampled ? (last - first) / (length - 1) : 1;
  const steps = Array.from({ length }, (_, frame) => first + Math.round(frame * stride));
  return { kind: "steps", steps, notice: notice || studio.notice };
}

/** Each frame's time on screen, in milliseconds. */
export function durationsOf(frames: number, speed: number): number[] {
  return Array.from({ length: frames }, (_, frame) => 1000 / speed + (frame === frames - 1 ? REST_MS : 0));
}
