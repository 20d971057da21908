// One strategy's timeline, seen from the main thread.
import type { MemoTable, Overview, Trace, TreeItem } from "#wasm";
import type { Channel, Remote } from "../engine/channel.js";
import type { Panel } from "../figure/options.js";
import { layOut } from "../panels/tree-layout.js";
import type { Step } from "../puzzles/puzzle.js";

/** The longest that a seek waits behind indexing, and that the main thread is held if it has no worker. */
const SLICE_MS = 6;
const STEPS_PER_SCAN = 200_000;
/** A tree is drawn whole if it has no more nodes and stubs than this, and is no wider in pixels. */
const WHOLE_TREE = { items: 320, width: 1500 };
/** A whole tree this deep and no wider, in pixels, reads best in a panel of the figure's full height. */
const TALL_TREE = { height: 300, width: 700 };
const MEMO_ROWS = 12;

/** Everything on screen for one step. It is fetched as one, so that panels never disagree. */
export interface Moment {
  run: Run;
  step: Step;
  tree: TreeItem[];
  memo: MemoTable | undefined;
}

export class Run {
  /** The ids of the finished subtrees that the reader has unfolded. */
  readonly opened = new Set<number>();
  /** The final tree, if it is small. */
  whole: TreeItem[] | undefined;
  isTall = false;

  private constructor(
    readonly strategy: string,
    private readonly trace: Remote<Trace>,
    public overview: Overview,
  ) {}

  static async open(channel: Channel, strategy: string, input: object): Promise<Run> {
    const trace = await channel.open("Trace", { ...input, strategy });
    const run = new Run(strategy, trace, await trace.call("index", 0));
    const { status, last, counts } = run.overview;
    // A node takes two steps and a solution one more; every other step draws a stub.
    const items = last + 1 - counts.nodes - counts.solutions;
    if (run.hasTree && status === "complete" && items <= WHOLE_TREE.items) {
      const tree = await trace.call("tree", last);
      const { left, right, bottom } = layOut(tree);
      if (right - left <= WHOLE_TREE.width) run.whole = tree;
      run.isTall = bottom >= TALL_TREE.height && right - left <= TALL_TREE.width;
    }
    return run;
  }

  get indexing(): boolean {
    return this.overview.status === "indexing";
  }

  get hasTree(): boolean {
    return this.overview.depths.length > 0;
  }

  async index(): Promise<void> {
    this.overview = await this.trace.call("index", SLICE_MS);
  }

  /** The number of a step such as 12 or "solution:1", if the run has it. */
  locate(step: number | string, signal: AbortSignal): Promise<number | undefined> {
    return this.#indexUntil(() => this.trace.call("locate", step), signal);
  }

  locateReturn(id: number, signal: AbortSignal): Promise<number | undefined> {
    return this.#indexUntil(() => this.trace.call("locateReturn", id), signal);
  }

  /** The first step after `step` that runs one of `anchors`. */
  async locateAnchor(anchors: string[], step: number, signal: AbortSignal): Promise<number | undefined> {
    for (let after = step; (await this.locate(after + 1, signal)) !== undefined; ) {
      const last = Math.min(after + STEPS_PER_SCAN, this.overview.last);
      const found = await this.trace.call("findAnchor", anchors.join(" "), after, last);
      if (found !== undefined) return found;
      after = last;
    }
    return undefined;
  }

  /** Past the end of the run, this is its last moment. */
  async moment(step: number, panels: Panel[], signal: AbortSignal): Promise<Moment> {
    while (this.indexing && this.overview.last < step) {
      signal.throwIfAborted();
      await this.index();
    }
    const [snapshot, tree, memo] = await Promise.all([
      this.trace.call("at", step),
      this.whole ??
        (panels.includes("tree") ? this.trace.call("tree", step, Uint32Array.from(this.opened)) : []),
      this.overview.remembers && panels.includes("table")
        ? this.trace.call("memo", step, MEMO_ROWS)
        : undefined,
    ]);
    return { run: this, step: { ...snapshot, strategy: this.strategy }, tree, memo };
  }

  free(): void {
    this.trace.free();
  }

  async #indexUntil(
    look: () => Promise<number | undefined>,
    signal: AbortSignal,
  ): Promise<number | undefined> {
    for (;;) {
      signal.throwIfAborted();
      const wasIndexing = this.indexing;
      const found = await look();
      if (found !== undefined || !wasIndexing) return found;
      await this.index();
    }
  }
}
