import { type Problem, problemOf } from "./problem.js";

/** Quicker work shows no sign of being busy, so that typing does not flicker. */
const SLOW_MS = 350;

/** Work of which only the latest run counts. */
export class Task {
  state: "idle" | "running" | "slow" | "cancelled" = "idle";
  problem: Problem | undefined;
  #controller = new AbortController();

  constructor(private readonly changed: () => void) {}

  get isBusy(): boolean {
    return this.state === "running" || this.state === "slow";
  }

  /** Never rejects, and resolves at once when cancelled or replaced. Says whether the work succeeded. */
  async run(work: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    this.#controller.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.state = "running";
    const slow = setTimeout(() => this.#enter("slow"), SLOW_MS);
    const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    let problem: Problem | undefined;
    try {
      await Promise.race([work(signal), aborted]);
    } catch (thrown) {
      if (!signal.aborted) problem = problemOf(thrown);
    }
    clearTimeout(slow);
    if (signal.aborted) return false;
    this.problem = problem;
    this.#enter("idle");
    return !problem;
  }

  cancel(): void {
    if (this.state !== "slow") return;
    this.#controller.abort();
    this.problem = undefined;
    this.#enter("cancelled");
  }

  /** Ends the work and forgets it. */
  clear(): void {
    this.#controller.abort();
    this.problem = undefined;
    this.state = "idle";
  }

  #enter(state: Task["state"]): void {
    this.state = state;
    this.changed();
  }
}
