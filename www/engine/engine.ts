// The wasm instances that all the figures of a page share.
import type { ArgumentsOf, Channel, Engine, Exports, ResultOf } from "./channel.js";
import { Slot } from "./slot.js";
import { closeSolvers, inSolver } from "./solvers.js";

/** Chromium allows a page and its frames about 124 wasm memories in all. */
const LARGEST_CREW = 32;

const timelines = new Slot();
const otherSlots: Pick<Slot, "close">[] = [];
const crew = Array.from({ length: LARGEST_CREW }, () => new Slot());

/** Gives a function that counts a user until its `lifetime` ends. The last one out calls `close`. */
function shared(close: () => void): (lifetime: AbortSignal) => void {
  let users = 0;
  return (lifetime) => {
    users++;
    lifetime.addEventListener("abort", () => --users || close());
  };
}

/** Counts a figure as a user of the engine. The last one out ends the workers. */
export const useEngine = shared(() => {
  for (const slot of [timelines, ...otherSlots]) slot.close();
  closeSolvers();
});

const useCrew = shared(() => {
  for (const slot of crew) slot.close();
});

/** The instance that holds every timeline. It is never interrupted, so give it only short calls. */
export function timelineChannel(): Promise<Channel> {
  return timelines.channel();
}

/** An instance of another wasm module, which ends with the engine's own. */
export function slotFor<Api>(engine: () => Promise<Engine>): Slot<Api> {
  const slot = new Slot<Api>(engine);
  otherSlots.push(slot);
  return slot;
}

/** One instance a core, for long work in short calls. All such work on a page takes turns in the same ones. */
export function hireCrew(lifetime: AbortSignal): Slot[] {
  useCrew(lifetime);
  return crew.slice(0, navigator.hardwareConcurrency || 2);
}

/** Calls a wasm function in a worker. Aborting rejects at once, and ends the worker if need be. */
export function solve<Name extends keyof Exports>(
  signal: AbortSignal,
  name: Name,
  ...args: ArgumentsOf<Exports[Name]>
): Promise<ResultOf<Exports[Name]>> {
  return inSolver(signal, (channel) => channel.call(name, ...args));
}
