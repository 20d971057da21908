// Which panels a run shows: those asked for that it can fill, arranged, with one in front in each slot.

import type { Watchable } from "../kit/watchable.js";
import type { RunView } from "../panels/moment.js";
import { PANELS, type Panel } from "../panels/names.js";
import { type Arrangement, arrange, type Cast, type Slot, sizeOf, slotsOf } from "./arrangement.js";
import type { WatchHost } from "./host.js";

export class Panelling {
  /** The panels that were brought to the front, the latest first. Compared lanes share them. */
  chosen: Panel[] = [];
  /** Those whose parts the author's style hides. */
  readonly #hidden = new Set<Panel>();

  constructor(
    private readonly host: WatchHost,
    private readonly watchable: Watchable,
  ) {}

  /** Without a run, the arrangement that holds its place. */
  arrange(run?: RunView): Arrangement {
    const { strategies, arePanelsNamed } = this.host.options;
    return arrange(this.#cast(run), sizeOf(this.host.width, strategies.length), arePanelsNamed);
  }

  choose(panel: Panel): void {
    this.chosen = [panel, ...this.chosen.filter((other) => other !== panel)];
  }

  /** Says whether that is news. */
  setHidden(panel: Panel, isHidden: boolean): boolean {
    const wasHidden = this.#hidden.delete(panel);
    if (isHidden) this.#hidden.add(panel);
    return isHidden !== wasHidden;
  }

  tabsOf(slot: Slot): Panel[] {
    return slot.filter((panel) => !this.#hidden.has(panel));
  }

  /** The reader's choice, or else the first that the author named. */
  frontOf(slot: Slot, run?: RunView): Panel {
    const preferred = [...this.chosen, ...this.host.options.panels].map((panel) => standIn(panel, run));
    const tabs = this.tabsOf(slot);
    return preferred.find((panel) => tabs.includes(panel)) ?? (slot[0] as Panel);
  }

  onShow(run: RunView): Panel[] {
    return slotsOf(this.arrange(run)).map((slot) => this.frontOf(slot, run));
  }

  /** The panels that the run has something for. */
  fillable(run: RunView | undefined): Panel[] {
    const { panels, arePanelsNamed } = this.host.options;
    const { picture } = this.watchable;
    const hasTree = run?.hasTree ?? true;
    const canFill: Record<Panel, unknown> = {
      board: picture,
      tree: hasTree,
      code: true,
      variables: this.watchable.variables,
      // With nothing to list, it can still give the outcome to an author who asks for it.
      results: (hasTree && this.watchable.answers) || (arePanelsNamed && panels.includes("results")),
      stack: hasTree,
      table: !hasTree || run?.overview.remembers,
    };
    return PANELS.filter((panel) => canFill[panel]);
  }

  /** Those of the panels that the run can fill, and at least one. */
  filled(panels: Panel[], run: RunView | undefined): Panel[] {
    const asked = panels.map((panel) => standIn(panel, run));
    const filled = this.fillable(run).filter((panel) => asked.includes(panel));
    return filled.length ? filled : [this.watchable.picture ? "board" : standIn("tree", run)];
  }

  #cast(run: RunView | undefined): Cast {
    const panels = this.filled(this.host.options.panels, run);
    const large = [standIn("tree", run), "code" as const].filter((panel) => panels.includes(panel));
    return {
      picture: panels.filter((panel) => panel === "board"),
      large,
      small: panels.filter((panel) => panel !== "board" && !large.includes(panel)),
      // A table's sentences point at its cells. Compared lanes have all their panels above it anyway.
      staysAbove: large.includes("table") && this.host.options.strategies.length === 1,
    };
  }
}

/** A run without a tree has its table in the tree's place. */
function standIn(panel: Panel, run: RunView | undefined): Panel {
  return panel === "tree" && run?.hasTree === false ? "table" : panel;
}
