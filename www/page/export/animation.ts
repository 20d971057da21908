// Films a range of steps and encodes it, a little at a time so that the page stays responsive.
import { animatedSvg } from "./animated-svg.js";
import { gif } from "./gif.js";
import { type Design, layOutSheet } from "./sheet.js";
import type { Shot, Studio } from "./studio.js";

/** The longest that work goes on before input and painting get a turn. */
const SLICE_MS = 12;

export interface Film {
  format: "gif" | "svg";
  steps: number[];
  speed: number;
  design: Design;
}

/** `report` is told the share of the work that is done. */
export async function animation(
  studio: Studio,
  { format, steps, speed, design }: Film,
  signal: AbortSignal,
  report: (done: number) => void,
): Promise<Blob> {
  let resumed = performance.now();
  const pause = async () => {
    if (performance.now() - resumed > SLICE_MS) {
      await nextTask();
      resumed = performance.now();
    }
    signal.throwIfAborted();
  };
  let done = 0;
  const advance = () => {
    report(++done / (steps.length * (format === "gif" ? 2 : 1)));
    return pause();
  };

  const frames: Shot[][] = [];
  for (const step of steps) {
    await studio.seek(step, signal);
    frames.push(studio.shoot());
    await advance();
  }
  const sheet = layOutSheet(frames, design);
  if (format === "gif") return gif(sheet, speed, advance);
  return new Blob([await animatedSvg(sheet, speed, pause)], { type: "image/svg+xml" });
}

/** A timer would do, but in a hidden tab timers fire only once a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  }).finally(() => port1.close());
}
