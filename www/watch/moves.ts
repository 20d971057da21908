// The ways to get from one step to another, and their keys.
import { clamp } from "../base/clamp.js";
import type { Messages } from "../kit/messages/index.js";
import type { Step } from "../kit/step.js";
import type { Arrival, Session } from "./session.js";

export type Move = (session: Session, signal: AbortSignal) => Promise<Arrival> | Arrival;

function stepOf(session: Session): Step {
  return session.moments[0]?.step as Step;
}

/** The reader's moves stay inside the range. */
function within(session: Session, step: number): Arrival {
  return { step: clamp(step, session.range.first, session.range.last ?? step) };
}

function orStay(session: Session, step: number | undefined, notice: (text: Messages) => string): Arrival {
  const reachable = step !== undefined && within(session, step).step === step;
  return reachable ? { step } : { step: session.step, notice };
}

function neighbour(kind: "solution" | "prune", direction: 1 | -1): Move {
  return async (session, signal) => {
    const { counts, event, step } = stepOf(session);
    const soFar = kind === "solution" ? counts.solutions : counts.pruned;
    const ordinal = direction > 0 ? soFar + 1 : soFar - Number(event.kind === kind && step === session.step);
    session.sought = ordinal > 0 ? `${kind}:${ordinal}` : undefined;
    const found = session.sought ? await session.runs[0].locate(session.sought, signal) : undefined;
    return orStay(session, found, (text) => text.watch.noneThatWay[kind](direction > 0));
  };
}

const forward: Move = (session) => within(session, session.step + 1);

/** To the return of the node on top of the stack. */
const out: Move = async (session, signal) => {
  const top = stepOf(session).stack.at(-1);
  if (!top) return forward(session, signal);
  const [run] = session.runs;
  return within(session, (await run.locateReturn(top.id, signal)) ?? run.overview.last);
};

/** One step, unless that or this one enters a node: then to that node's return. */
const over: Move = async (session, signal) => {
  const { event, stack } = stepOf(session);
  if (event.kind === "enter" && stack.length > 1) return out(session, signal);
  const [run] = session.runs;
  const next = (await run.moment(session.step + 1, [], signal)).step;
  if (next.event.kind !== "enter") return forward(session, signal);
  return within(session, (await run.locateReturn(next.step, signal)) ?? run.overview.last);
};

export const MOVES = {
  first: (session) => ({ step: session.range.first }),
  back: (session) => within(session, session.step - 1),
  forward,
  last: (session, signal) => session.find(session.range.last ?? "end", signal),
  over,
  out,
  nextSolution: neighbour("solution", 1),
  previousSolution: neighbour("solution", -1),
  nextPrune: neighbour("prune", 1),
  previousPrune: neighbour("prune", -1),
} satisfies Record<string, Move>;

export const MOVE_KEYS: Record<string, Move> = {
  Home: MOVES.first,
  ArrowLeft: MOVES.back,
  ArrowRight: MOVES.forward,
  End: MOVES.last,
  o: MOVES.over,
  u: MOVES.out,
  s: MOVES.nextSolution,
  S: MOVES.previousSolution,
  p: MOVES.nextPrune,
  P: MOVES.previousPrune,
};

/** To the next step at which the run in `lane` passes a line of its listing. */
export function toLine(lane: number, anchors: string[]): Move {
  return async (session, signal) => {
    const moment = session.moments[lane];
    let found = await moment?.run.locateAnchor(anchors, session.step, signal);
    // One visit to a line can be two steps, such as a solution and its return.
    const midVisit = anchors.slice(0, -1).includes(moment?.step.event.anchor ?? "");
    if (midVisit && found === session.step + 1)
      found = await moment?.run.locateAnchor(anchors, found, signal);
    return orStay(session, found, (text) => text.watch.lineNotReached);
  };
}
