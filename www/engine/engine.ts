// The wasm instances that all the figures of a page share.
import { type ArgumentsOf, type Channel, type Exports, openChannel, type ResultOf } from "./channel.js";

/** A cancelled call gets this long to finish by itself, which is cheaper than a new worker. */
const GRACE_MS = 100;

/** A channel that opens when needed, and again after it has stopped. */
class Slot {
  #opening: Promise<Channel> | undefined;

  async channel(): Promise<Channel> {
    this.#opening ??= openChannel();
    const opening = this.#opening;
    let channel: Channel | undefined;
    try {
      channel = await opening;
    } finally {
      // One that failed to open is forgotten too, so that the reader can try again.
      if (channel?.closed !== false && this.#opening === opening) this.#opening = undefined;
    }
    return channel.closed ? this.channel() : channel;
  }

  close(): void {
    this.#opening?.then(
      (channel) => channel.close(),
      () => {},
    );
    this.#opening = undefined;
  }
}

const timelines = new Slot();
const solvers = [new Slot(), new Slot()];
const idleSolvers = [...solvers];
const waitingForSolver: ((slot: Slot) => void)[] = [];
let figures = 0;

/** The instance that holds every timeline. It is never interrupted, so give it only short calls. */
export function timelineChannel(): Promise<Channel> {
  return timelines.channel();
}

/** Calls a wasm function in a worker. Aborting rejects at once, and ends the worker if need be. */
export function solve<Name extends keyof Exports>(
  signal: AbortSignal,
  name: Name,
  ...args: ArgumentsOf<Exports[Name]>
): Promise<ResultOf<Exports[Name]>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    let running: Channel | undefined;
    const abort = () => {
      reject(signal.reason);
      setTimeout(() => running?.close(), GRACE_MS);
    };
    const work = async (slot: Slot) => {
      try {
        signal.throwIfAborted();
        const channel = await slot.channel();
        signal.throwIfAborted();
        running = channel;
        resolve(await channel.call(name, ...args));
      } catch (thrown) {
        reject(thrown);
      }
      running = undefined;
      signal.removeEventListener("abort", abort);
      const next = waitingForSolver.shift();
      if (next) next(slot);
      else idleSolvers.push(slot);
    };
    signal.addEventListener("abort", abort);
    const slot = idleSolvers.pop();
    if (slot) work(slot);
    else waitingForSolver.push(work);
  });
}

/** Counts a figure as a user of the engine until `lifetime` ends. The last one out ends the workers. */
export function useEngine(lifetime: AbortSignal): void {
  figures++;
  lifetime.addEventListener("abort", () => {
    if (--figures === 0) for (const slot of [timelines, ...solvers]) slot.close();
  });
}
