// The runs of one input, and the step at which they stand.
import { isRefusal } from "../engine/refusal.js";
import type { Messages } from "../kit/messages/index.js";
import { Problem } from "../kit/problem.js";
import type { Timeline } from "../kit/watchable.js";
import type { Moment } from "../panels/moment.js";
import { landmarkIn, tallyOf } from "./landmarks.js";
import { Run } from "./run.js";

/** Where a move leads. A notice says why that is not quite where it was meant to. */
export interface Arrival {
  step: number;
  notice?: (text: Messages) => string;
}

export class Session {
  moments: Moment<Run>[] = [];
  /** The stretch that plays and scrubs. Without an end it grows with the index. */
  range: { first: number; last?: number } = { first: 0 };
  /** The step that the move under way is looking for, if it has a name or a number. */
  sought: string | undefined;

  private constructor(
    /** Equal keys mean equal runs. */
    readonly key: string,
    /** The run that named steps and moves refer to, and then the one it is compared with, if any. */
    readonly runs: [Run, ...Run[]],
  ) {}

  static async open(
    key: string,
    strategies: string[],
    openTimeline: (strategy: string) => Promise<Timeline>,
  ): Promise<Session> {
    const runs: Run[] = [];
    try {
      for (const strategy of strategies) runs.push(await Run.open(strategy, () => openTimeline(strategy)));
    } catch (thrown) {
      for (const run of runs) run.free();
      throw thrown;
    }
    Run.compare(runs);
    return new Session(key, runs as [Run, ...Run[]]);
  }

  /** Compared runs share one clock, and the shorter waits at its end. */
  get step(): number {
    return Math.max(0, ...this.moments.map(({ step }) => step.step));
  }

  /** Whether a timeline has ended with its engine, and must be opened again. */
  get lost(): boolean {
    return this.runs.some((run) => run.lost);
  }

  get indexing(): boolean {
    return this.runs.some((run) => run.indexing);
  }

  /** The last step indexed so far. */
  get indexed(): number {
    return Math.max(...this.runs.map(({ overview }) => overview.last));
  }

  get last(): number {
    return this.range.last ?? this.indexed;
  }

  get atEnd(): boolean {
    return this.step >= this.last && (this.range.last !== undefined || !this.indexing);
  }

  /** Finds a step such as 12 or "solution:1". One that does not exist leads to the nearest. */
  async find(step: number | string, signal: AbortSignal): Promise<Arrival> {
    const typed = String(step).trim();
    this.sought = typed;
    const named = landmarkIn(typed);
    const runs = named ? [this.runs[0]] : this.runs;
    const nearest = /^-\d/.test(typed) ? 0 : /^\d+\.\d+$/.test(typed) ? Math.round(Number(typed)) : undefined;
    const found = (await Promise.all(runs.map((run) => run.locate(nearest ?? step, signal)))).filter(
      (step) => step !== undefined,
    );
    if (found.length && nearest === undefined) return { step: Math.max(...found) };

    const { overview } = this.runs[0];
    const ordinal = named && tallyOf(overview, named);
    const lastNamed =
      named && (ordinal ? await this.runs[0].locate(`${named}:${ordinal}`, signal) : overview.last);
    const shown = found[0] ?? (lastNamed || this.indexed);
    return { step: shown, notice: (text) => text.watch.noSuchStep(typed.slice(0, 24), shown) };
  }

  /** Finds a named step in each run. No run is indexed past the first that is found, so later ones may be missed. */
  async locateEach(names: (string | undefined)[], signal: AbortSignal): Promise<number[]> {
    for (;;) {
      signal.throwIfAborted();
      const known = this.runs.map((run) => (run.indexing ? run.overview.last : Infinity));
      const steps = await Promise.all(this.runs.map((run, lane) => run.peek(names[lane])));
      const found = steps.filter((step) => step !== undefined);
      const behind = this.runs.filter(
        (_, lane) => names[lane] && steps[lane] === undefined && (known[lane] as number) < Math.min(...found),
      );
      if (!behind.length) return found;
      await Promise.all(behind.map((run) => run.index()));
    }
  }

  /** Where the `step` and `range` attributes lead. One that cannot be read is passed over, and is the `fault`. */
  async findStart(
    step: string | undefined,
    typedRange: string | undefined,
    signal: AbortSignal,
  ): Promise<{ asked: Arrival; range: Session["range"]; fault: unknown }> {
    let fault: unknown;
    const noted =
      <T>(fallback: T) =>
      (thrown: unknown) => {
        fault ??= thrown;
        return fallback;
      };
    const { notice, ...range } = await this.#findRange(typedRange, signal).catch(
      noted({ first: 0, notice: undefined }),
    );
    const start: Arrival = { step: range.first, notice };
    const asked = step ? await this.find(step, signal).catch(noted(start)) : start;
    return { asked, range, fault };
  }

  /** Reads a range such as "40..90", "solution:1..end" or "40..". */
  async #findRange(
    range: string | undefined,
    signal: AbortSignal,
  ): Promise<Session["range"] & Pick<Arrival, "notice">> {
    if (!range?.trim()) return { first: 0 };
    const notARange = new Problem("not-a-range", "range", (text) => text.watch.notARange);
    const ends = range.split("..").map((end) => end.trim());
    if (ends.length !== 2) throw notARange;
    try {
      const first = await this.find(ends[0] || 0, signal);
      // The end of a long run need not be known before it starts to play.
      const last = ends[1] && ends[1] !== "end" ? await this.find(ends[1], signal) : undefined;
      if (last && last.step < first.step) throw notARange;
      return { first: first.step, last: last?.step, notice: first.notice ?? last?.notice };
    } catch (thrown) {
      throw isRefusal(thrown) ? notARange : thrown;
    }
  }

  free(): void {
    for (const run of this.runs) run.free();
  }
}
