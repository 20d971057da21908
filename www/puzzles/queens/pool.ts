// A long count, shared among one worker a core.
import type { QueensCounter } from "#wasm";
import { type Channel, EngineStopped, openChannel, type Remote } from "../../engine/channel.js";

/** A request should take about this long, waiting included: short enough for the main thread too. */
const SLICE_MS = 50;
/** A worker that runs out of memory dies without a word, so long silence counts as death. */
const SILENCE_MS = 10_000;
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
  readonly #channels = new Set<Channel>();
  #stopped = false;

  constructor(
    private readonly input: object,
    private readonly progressed: () => void,
  ) {}

  /** From 0 to 1. Jobs are numbered in a shuffled order, so this is a share of the time too. */
  get share(): number {
    return this.#finished / (this.#jobs || 1);
  }

  /** Resolves when `total` is the count. Aborting ends every worker at once. */
  async run(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => this.#stop());
    try {
      const first = await this.#open();
      this.size = first.inWorker ? navigator.hardwareConcurrency || 2 : 1;
      await Promise.all(
        Array.from({ length: this.size }, (_, core) => this.#occupy(core ? undefined : first)),
      );
    } finally {
      this.#stop();
    }
  }

  #stop(): void {
    this.#stopped = true;
    for (const channel of this.#channels) channel.close();
  }

  async #open(): Promise<Channel> {
    const channel = await openChannel();
    this.#channels.add(channel);
    if (this.#stopped) channel.close();
    return channel;
  }

  /** Keeps one core busy until no job is left, replacing its worker whenever that dies. */
  async #occupy(opened: Channel | undefined): Promise<void> {
    let deaths = 0;
    for (let channel = opened ?? (await this.#open()); ; channel = await this.#open()) {
      try {
        return await this.#feed(channel, () => {
          deaths = 0;
        });
      } catch (thrown) {
        if (this.#stopped || !(thrown instanceof EngineStopped) || ++deaths === MAX_DEATHS_IN_A_ROW)
          throw thrown;
      } finally {
        channel.close();
        this.#channels.delete(channel);
      }
    }
  }

  async #feed(channel: Channel, replied: () => void): Promise<void> {
    const counter: Remote<QueensCounter> = await unlessSilent(
      channel,
      channel.open("QueensCounter", this.input),
    );
    this.#jobs = await unlessSilent(channel, counter.call("jobs"));
    let batch = 1;
    const keepAsking = async () => {
      for (let jobs = this.#take(batch); jobs; jobs = this.#take(batch)) {
        const started = performance.now();
        try {
          // Awaited first, since other workers add to `total` in the meantime.
          const sum = await unlessSilent(channel, counter.call("sum", ...jobs));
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
    await Promise.all([keepAsking(), keepAsking()]);
  }

  #take(batch: number): Jobs | undefined {
    const start = this.#handedOut;
    if (this.#orphans.length || start === this.#jobs) return this.#orphans.pop();
    this.#handedOut = Math.min(start + batch, this.#jobs);
    return [start, this.#handedOut];
  }
}

function unlessSilent<T>(channel: Channel, reply: Promise<T>): Promise<T> {
  const timer = setTimeout(() => channel.close("silent"), SILENCE_MS);
  return reply.finally(() => clearTimeout(timer));
}
