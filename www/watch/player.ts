// The clock that turns time into steps.
import type { Session } from "./session.js";

/** How long a loop rests on its last step. */
const LOOP_REST_MS = 1200;
/** After a hidden tab or a slow frame, carry on from where the reader last looked. */
const LONGEST_FRAME_MS = 250;

export interface Playable {
  session(): Session | undefined;
  options(): { speed: number; loop: boolean };
  visible(): boolean;
  /** Resolves when the step is on screen. */
  show(step: number): Promise<void>;
  /** The same, for the step that is so many stops on. */
  advance(stops: number): Promise<void>;
  stateChanged(): void;
}

export class Player {
  playing = false;
  /** Each start and stop begins a new epoch, which ends the previous one's loop. */
  #epoch = 0;

  constructor(private readonly subject: Playable) {}

  play(): void {
    if (this.playing || !this.subject.session()) return;
    this.playing = true;
    this.resume();
    this.subject.stateChanged();
  }

  pause(): void {
    if (!this.playing) return;
    this.playing = false;
    this.#epoch++;
    this.subject.stateChanged();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Starts the clock afresh, if it should be running. */
  resume(): void {
    if (this.playing) this.#run(++this.#epoch);
  }

  /** Stops the clock until `resume`, without counting as a pause. */
  hold(): void {
    this.#epoch++;
  }

  async #run(epoch: number): Promise<void> {
    const { subject } = this;
    const session = subject.session();
    if (!session) return;
    const running = () => epoch === this.#epoch && subject.visible();
    if (running() && (session.atEnd || session.step < session.range.first))
      await subject.show(session.range.first);
    let [before, stepsOwed, rested] = [performance.now(), 0, 0];
    while (running()) {
      await new Promise(requestAnimationFrame);
      if (!running()) return;
      const now = performance.now();
      const elapsed = Math.min(now - before, LONGEST_FRAME_MS);
      before = now;
      const { speed, loop } = subject.options();
      if (session.atEnd) {
        if (!loop) return this.pause();
        rested += elapsed;
        if (rested < LOOP_REST_MS) continue;
        rested = 0;
        await subject.show(session.range.first);
      } else {
        stepsOwed += (elapsed * speed) / 1000;
        const steps = Math.floor(stepsOwed);
        stepsOwed -= steps;
        if (steps) await subject.advance(steps);
      }
    }
  }
}
