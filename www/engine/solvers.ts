// Shares a few workers among all the calls of a page, so that slow calls never keep a quick one waiting.
// Nobody knows beforehand which are slow, and a call can be interrupted only by ending its worker.
import type { Channel } from "./channel.js";
import { waitAwake } from "./patience.js";
import { Slot } from "./slot.js";

/** More than the usual number of workers run only for as long as calls are slow. */
const WORKERS = { usual: 2, most: 4 };
/** A call that runs for longer makes room for one that waits. */
const TURN_MS = 250;
/** A cancelled call gets this long to finish by itself, which is cheaper than a new worker. */
const GRACE_MS = 100;
/** A dead worker is as silent as a busy one. So a call this old also goes to a second, and the first answer counts. */
const DOUBT_SECONDS = 15;
/** The longest calls take a few seconds on a laptop. */
const PATIENCE_SECONDS = 180;

interface Call {
  work(channel: Channel): Promise<unknown>;
  settle(outcome: PromiseSettledResult<unknown>): void;
  /** Aborted once the call is answered or cancelled. */
  ended: AbortSignal;
  /** The longest that it has run without an answer. */
  triedMs: number;
  isDoubted: boolean;
}

interface Turn {
  call: Call;
  slot: Slot;
  /** When a worker was given the call. The main thread cannot be interrupted, so there it stays unset. */
  since?: number;
}

let waiting: Call[] = [];
/** In the order that they began. */
let turns: Turn[] = [];
const idle: Slot[] = [];
let timer: number | undefined;

/** Does `work` with a wasm instance to itself, perhaps more than once. Aborting rejects at once. */
export function inSolver<T>(signal: AbortSignal, work: (channel: Channel) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const ending = new AbortController();
    const settle: Call["settle"] = (outcome) => {
      ending.abort();
      if (outcome.status === "fulfilled") resolve(outcome.value as T);
      else reject(outcome.reason);
    };
    const cancel = () => settle({ status: "rejected", reason: signal.reason });
    signal.addEventListener("abort", cancel, { signal: ending.signal });
    waiting.unshift({ work, settle, ended: ending.signal, triedMs: 0, isDoubted: false });
    schedule();
  });
}

export function closeSolvers(): void {
  for (const slot of [...idle, ...turns.map(({ slot }) => slot)]) slot.close();
}

/** Starts the call that has been tried least, and of those the latest, if it is time to. */
function schedule(): void {
  clearTimeout(timer);
  waiting = waiting.filter(({ ended }) => !ended.aborted).sort((a, b) => a.triedMs - b.triedMs);
  const [next] = waiting;
  if (!next) return;
  // The latest turn has the least to lose, so earlier ones always run to their end.
  const latest = turns.at(-1);
  if (latest && turns.length >= WORKERS.usual) {
    if (latest.since === undefined) return;
    const isFull = turns.length === WORKERS.most;
    const ranMs = performance.now() - latest.since;
    // Turns double, so that slow calls which take turns still finish.
    const dueMs = Math.max(TURN_MS, isFull ? 2 * next.triedMs : 0);
    if (ranMs < dueMs) {
      timer = setTimeout(schedule, Math.ceil(dueMs - ranMs));
      return;
    }
    if (isFull) {
      turns.pop();
      latest.slot.close();
      requeue(latest.call, ranMs);
    }
  }
  waiting.shift();
  take({ call: next, slot: idle.pop() ?? new Slot() });
  schedule();
}

function requeue(call: Call, ranMs: number): void {
  call.triedMs = Math.max(call.triedMs, ranMs);
  waiting.push(call);
}

async function take(turn: Turn): Promise<void> {
  turns.push(turn);
  const [outcome] = await Promise.allSettled([perform(turn)]);
  const wasInterrupted = !turns.includes(turn);
  if (wasInterrupted) return;
  turns = turns.filter((other) => other !== turn);
  if (idle.length < WORKERS.usual) idle.push(turn.slot);
  else turn.slot.close();
  turn.call.settle(outcome);
  // A figure's calls come in a row, so a slow call must not take the worker between two of them.
  clearTimeout(timer);
  if (waiting[0]?.triedMs) timer = setTimeout(schedule, TURN_MS);
  else schedule();
}

async function perform(turn: Turn): Promise<unknown> {
  const { call, slot } = turn;
  const channel = await slot.channel();
  call.ended.throwIfAborted();
  let grace: number | undefined;
  const cancel = () => {
    grace = setTimeout(() => channel.close(), GRACE_MS);
  };
  call.ended.addEventListener("abort", cancel);
  const stopDoubting = waitAwake(DOUBT_SECONDS, () => doubt(call));
  channel.patienceSeconds = PATIENCE_SECONDS;
  if (channel.inWorker) turn.since = performance.now();
  schedule();
  try {
    return await call.work(channel);
  } finally {
    call.ended.removeEventListener("abort", cancel);
    clearTimeout(grace);
    stopDoubting();
  }
}

function doubt(call: Call): void {
  if (call.isDoubted) return;
  call.isDoubted = true;
  // Whatever ended one worker may have ended the others.
  for (const slot of idle) slot.close();
  requeue(call, DOUBT_SECONDS * 1000);
  schedule();
}
