// A long count, shared among one worker a core.
import { type Channel, EngineStopped } from "../../engine/channel.js";
import { hireCrew } from "../../engine/engine.js";
import type { Slot } from "../../engine/slot.js";

/** A request should take about this long, waiting included: short enough for the main thread too. */
const SLICE_MS = 50;
/** When one worker's successors all die before finishing anything, trying again is no use. */
const MAX_DEATHS_IN_A_ROW = 3;

type Jobs = [start: number, end: number];

export class Pool {
  /** The solutions of the finished jobs. */
  total = 0n;
  /** How many workers count. */
  size = 0;
  #jobs = 0;
  #finished = 0;
  #handedOut = 0;
  /** Jobs of workers that died. Only a reply adds to `total`, so none of them was counted. */
  readonly #orphans: Jobs[] = [];
  readonly #stop = new AbortController();

  constructor(
    private readonly input: object,
    private readonly progressed: () => void,
  ) {}

  /** From 0 to 1. Jobs are numbered in a shuffled order, so this is a share of the time too. */
  get share(): number {
    return this.#finished / (this.#jobs || 1);
  }

  /** Resolves when `total` is the count. Aborting ends at once every worker that no other count uses. */
  async run(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => this.#stop.abort());
    try {
      const crew = hireCrew(this.#stop.signal);
      const first = crew[0] as Slot;
      const cores = (await first.channel()).inWorker ? crew : [first];
      this.size = cores.length;
      // The browser may have fewer workers to give than it has cores. The others do that one's share.
      await Promise.all(cores.map((core) => this.#occupy(core).catch(() => this.size--)));
      // The last to fail may have left jobs behind; and if none can work, this throws the reason.
      if (!this.size || this.share < 1) {
        this.size = 1;
        await this.#occupy(first);
      }
    } finally {
      this.#stop.abort();
    }
  }

  /** Keeps one core busy until no job is left, replacing its worker whenever that dies. */
  async #occupy(core: Slot): Promise<void> {
    let deaths = 0;
    for (;;) {
      this.#stop.signal.throwIfAborted();
      try {
        return await this.#feed(await core.channel(), () => {
          deaths = 0;
        });
      } catch (thrown) {
        if (!(thrown instanceof EngineStopped) || ++deaths === MAX_DEATHS_IN_A_ROW) throw thrown;
      }
    }
  }

  async #feed(channel: Channel, replied: () => void): Promise<void> {
    const counter = await channel.open("QueensCounter", this.input);
    this.#jobs = await counter.call("jobs");
    let batch = 1;
    const keepAsking = async () => {
      for (let jobs = this.#take(batch); jobs; jobs = this.#take(batch)) {
        const started = performance.now();
        try {
          // Awaited first, since other workers add to `total` in the meantime.
          const sum = await counter.call("sum", ...jobs);
          this.total += sum;
        } catch (thrown) {
          this.#orphans.push(jobs);
          throw thrown;
        }
        this.#finished += jobs[1] - jobs[0];
        batch = Math.ceil(batch * Math.min(2, SLICE_MS / (performance.now() - started + 1)));
        replied();
        this.progressed();
      }
    };
    // With a second request always queued, the worker never waits for the main thread.
    await Promise.all([keepAsking(), keepAsking()]).finally(() => counter.free());
  }

  #take(batch: number): Jobs | undefined {
    this.#stop.signal.throwIfAborted();
    const start = this.#handedOut;
    if (this.#orphans.length || start === this.#jobs) return this.#orphans.pop();
    this.#handedOut = Math.min(start + batch, this.#jobs);
    return [start, this.#handedOut];
  }
}
