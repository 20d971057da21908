// A figure sleeps until it is scrolled to, or a script asks something of it. Printing waits for
// nothing, so sleeping figures load too: after those on screen, one at a time, and in silence.
import { delay } from "../base/delay.js";
import type { Figure } from "./figure.js";

/** How long the figures on screen have the engine to themselves. */
const HEAD_START_MS = 200;
/** A sleeping figure stops looking for its step once its search has run this far. */
const MOST_STEPS = 1_000_000;
const CHECK_MS = 50;

const waiting = new Set<() => Promise<void>>();
let isGivingTurns = false;

export class Sleep {
  isAwake = false;
  /** Whether loading was given up, and must be done again on waking. */
  #gaveUp = false;
  #deferred: (() => void) | undefined;

  /** `load` catches up with the attributes. */
  constructor(
    private readonly figure: Figure,
    private readonly load: (anyway: boolean) => Promise<void>,
  ) {}

  /** Acts at once if the figure is awake. Otherwise the latest such act waits, for as long as the stage lasts. */
  whenAwake(act: () => void): void {
    const { stage } = this.figure;
    this.#deferred = this.isAwake ? undefined : () => stage === this.figure.stage && act();
    if (this.isAwake) act();
  }

  /** Loads: at once if the figure is awake, and otherwise in its turn. */
  catchUp(): void {
    if (this.isAwake) {
      const [gaveUp, deferred] = [this.#gaveUp, this.#deferred];
      [this.#gaveUp, this.#deferred] = [false, undefined];
      this.load(gaveUp);
      deferred?.();
    } else if (!this.figure.bench?.waitsForReader) {
      waiting.add(this.#takeTurn);
      if (!isGivingTurns) giveTurns();
    }
  }

  readonly #takeTurn = async (): Promise<void> => {
    const { figure } = this;
    if (this.isAwake || figure.bench?.waitsForReader) return;
    const loading = this.load(false).then(() => "done");
    while (!(await Promise.race([loading, delay(CHECK_MS)])) && !this.isAwake) {
      if ((figure.watch?.session?.indexed ?? 0) <= MOST_STEPS) continue;
      this.#gaveUp = true;
      figure.loading.clear();
      figure.redraw();
    }
  };
}

async function giveTurns(): Promise<void> {
  isGivingTurns = true;
  await delay(HEAD_START_MS);
  for (const takeTurn of waiting) {
    waiting.delete(takeTurn);
    await takeTurn().catch(reportError);
  }
  isGivingTurns = false;
}
