// The ways to get from one step to another, and their keys.
import { clamp } from "../base/clamp.js";
import type { Messages } from "../kit/messages/index.js";
import type { Step } from "../kit/step.js";
import type { WatchOptions } from "./host.js";
import { type Landmark, tallyOf } from "./landmarks.js";
import type { Arrival, Session } from "./session.js";
import { stopAfter } from "./stops.js";

export type Move = (
  session: Session,
  signal: AbortSignal,
  options: WatchOptions,
) => Promise<Arrival> | Arrival;

/** The first lane's step, unless that lane has ended and the other goes on. */
function leadingMoment(session: Session) {
  return session.moments.find(({ step }) => step.step === session.step) as Session["moments"][number];
}

/** The reader's moves stay inside the range. */
function within(session: Session, step: number): Arrival {
  return { step: clamp(step, session.range.first, session.range.last ?? step) };
}

/** Goes to `step`, or says why not: there is none, or the range ends first. */
function orStay(
  session: Session,
  step: number | undefined,
  notice: (text: Messages, isOutsideRange: boolean) => string,
): Arrival {
  if (step !== undefined && within(session, step).step === step) return { step };
  return { step: session.step, notice: (text) => notice(text, step !== undefined) };
}

/** To the nearest such step of either lane. */
export function toLandmark(kind: Landmark, direction: 1 | -1): Move {
  return async (session, signal) => {
    const nameIn = (step: Step) => {
      const isHere = step.event.kind === kind && step.step === session.step;
      const ordinal = tallyOf(step, kind) + (direction > 0 ? 1 : -Number(isHere));
      return ordinal > 0 ? `${kind}:${ordinal}` : undefined;
    };
    const names = session.moments.map(({ step }) => nameIn(step));
    session.sought = names[0];
    const found = await session.locateEach(names, signal);
    const nearest = found.length ? (direction > 0 ? Math.min : Math.max)(...found) : undefined;
    return orStay(session, nearest, ({ watch }, isOutsideRange) =>
      isOutsideRange
        ? watch.outsideRange(watch.landmarks[kind], direction > 0, session.range.first, session.last)
        : watch.noneThatWay(watch.landmarks[kind], direction > 0),
    );
  };
}

/** A game has cutoffs where a puzzle has prunes. */
export function pruneKindOf(session: Session | undefined): Landmark {
  return session?.runs.some(({ overview }) => overview.cutoffs > 0) ? "cutoff" : "prune";
}

function toPrune(direction: 1 | -1): Move {
  return (session, ...rest) => toLandmark(pruneKindOf(session), direction)(session, ...rest);
}

export function byStops(count: number): Move {
  return async (session, signal, { stops }) => ({ step: await stopAfter(session, stops, count, signal) });
}

const forward = byStops(1);

/** To the return of the node on top of the stack. */
const out: Move = async (session, signal, options) => {
  const { run, step } = leadingMoment(session);
  const top = step.stack.at(-1);
  if (!top) return forward(session, signal, options);
  return within(session, (await run.locateReturn(top.id, signal)) ?? run.overview.last);
};

/** One step, unless that or this one enters a node: then to that node's return. */
const over: Move = async (session, signal, options) => {
  const { run, step } = leadingMoment(session);
  if (step.event.kind === "enter" && step.stack.length > 1) return out(session, signal, options);
  const next = (await run.moment(session.step + 1, [], signal)).step;
  if (next.event.kind !== "enter") return forward(session, signal, options);
  return within(session, (await run.locateReturn(next.step, signal)) ?? run.overview.last);
};

export const MOVES = {
  first: (session) => ({ step: session.range.first }),
  back: byStops(-1),
  forward,
  last: (session, signal) => session.find(session.range.last ?? "end", signal),
  over,
  out,
} satisfies Record<string, Move>;

export const MOVE_KEYS: Record<string, Move> = {
  Home: MOVES.first,
  ArrowLeft: MOVES.back,
  ArrowRight: MOVES.forward,
  End: MOVES.last,
  o: MOVES.over,
  u: MOVES.out,
  s: toLandmark("solution", 1),
  S: toLandmark("solution", -1),
  p: toPrune(1),
  P: toPrune(-1),
};

/** To the next step at which the run in `lane` passes a line of its listing. */
export function toLine(lane: number, anchors: string[]): Move {
  return async (session, signal) => {
    const moment = session.moments[lane];
    let found = await moment?.run.locateAnchor(anchors, session.step, signal);
    // One visit to a line can be two steps, such as a solution and its return.
    const { kind, anchor = "" } = moment?.step.event ?? {};
    const midVisit = anchors.includes(anchor) && anchors.includes(`return.${kind}`);
    if (midVisit && found === session.step + 1)
      found = await moment?.run.locateAnchor(anchors, found, signal);
    return orStay(session, found, ({ watch }, isOutsideRange) =>
      isOutsideRange ? watch.lineOutsideRange(session.range.first, session.last) : watch.lineNotReached,
    );
  };
}

/** To a solution of the run in `lane`. The later ones that were listed stay within reach. */
export function toSolution(lane: number, number: number): Move {
  return async (session, signal) => {
    const moment = session.moments[lane];
    const reach = moment?.results?.reach ?? moment?.step.counts.solutions ?? 0;
    moment?.run.results.hold({ soFar: number, reach: Math.max(reach, number), inView: number });
    return { step: (await moment?.run.locate(`solution:${number}`, signal)) ?? session.step };
  };
}

/** Stays on this step, and turns the results of `lane` to the page that has a solution. */
export function turnResults(lane: number, inView: number): Move {
  return (session) => {
    const { run, step, results } = session.moments[lane] ?? {};
    if (step && results)
      run?.results.hold({
        soFar: step.counts.solutions,
        reach: results.reach,
        inView: Math.min(inView, results.reach),
      });
    return { step: session.step };
  };
}
