// Which part of a tree is in view: all of it, the search's end of it, or what the reader chose.
import type { TreeItem } from "#wasm";
import { clamp } from "../base/clamp.js";
import { type Box, Camera, type Point } from "./camera.js";
import type { RunView } from "./moment.js";
import {
  fitRow,
  LEVEL_HEIGHT,
  layOutFolded,
  modestFolds,
  proportionalFolds,
  REACH,
  slotFor,
} from "./tree-folded.js";
import { type Layout, MARGIN, type Placed, type Size } from "./tree-layout.js";
import { layOutWhole } from "./tree-whole.js";

/** Smaller than this, labels are hard to read, and the view follows the search instead of showing it all. */
const LEGIBLE_SCALE = 0.85;
const LARGEST_SCALE = 1.25;
/** Zoomed in by this much, a tree that gave up labels to fit gets them back. */
const UNABRIDGING_ZOOM = 1.2;
/** Stands in for the panel until it has been measured. */
const USUAL_PANEL = { width: 500, height: 290 };

export type ViewMode = "follow" | "fit" | "free";

export class TreeView {
  mode: ViewMode = "follow";
  layout: Layout = { placed: [], left: 0, right: 0, bottom: 0, scale: 1, abridged: false };
  readonly camera: Camera;
  /** Set once the reader zooms, after which following keeps their scale. */
  #zoomed = false;
  #modeBeforePress: ViewMode = "follow";
  /** An item that keeps its place in the view, whatever becomes of the layout. */
  #pinned: { id: number; at: Point } | undefined;
  #slot = 0;
  /** What the layout was made from. */
  #laidOut: unknown[] = [];
  /** The layout for the panel's size, and the one for a reader who zooms in. */
  #fitted: Layout | undefined;
  #unabridged: Layout | undefined;

  constructor(private readonly changed: () => void) {
    this.camera = new Camera({
      pressed: () => {
        this.#modeBeforePress = this.mode;
      },
      moved: () => this.setMode("free"),
      cancelled: () => this.setMode(this.#modeBeforePress),
    });
  }

  /** Whether the view is the figure's to move, so that it may glide. */
  get isAutomatic(): boolean {
    return this.mode !== "free" && !this.#pinned;
  }

  setMode(mode: ViewMode): void {
    this.mode = mode;
    this.#pinned = undefined;
    this.changed();
  }

  /** Follow is a switch; Fit stays until something else is chosen. */
  press(mode: "fit" | "follow"): void {
    this.#zoomed = false;
    this.setMode(mode === "follow" && this.mode === mode ? "free" : mode);
  }

  zoom(factor: number): void {
    this.camera.zoom(factor);
    this.#zoomed = true;
    this.setMode(this.mode === "follow" ? "follow" : "free");
  }

  pin(placed: Placed): void {
    this.#pinned = { id: placed.item.id, at: this.camera.project(placed) };
  }

  unpin(): void {
    this.#pinned = undefined;
  }

  layOut(run: RunView, items: TreeItem[], valued: boolean): void {
    const panel: Size = this.camera.width ? this.camera : USUAL_PANEL;
    const sources = [
      items,
      panel.width,
      panel.height,
      ...run.peers.map(({ overview }) => run.peers[1] && overview),
    ];
    const isStale = sources.some((source, index) => source !== this.#laidOut[index]);
    this.#laidOut = sources;
    if (isStale || !this.#fitted) {
      const layOut = (unabridged: boolean) =>
        run.whole
          ? (layOutWhole(
              run.peers.map(({ whole }) => whole ?? []),
              { panel, valued, unabridged },
            )[run.peers.indexOf(run)] as Layout)
          : this.#layOutFolded(run, items, panel, unabridged);
      this.#fitted = layOut(false);
      this.#unabridged = this.#fitted.abridged ? layOut(true) : this.#fitted;
    }
    const hasOwnScale = this.mode === "free" || (this.mode === "follow" && this.#zoomed);
    const isClose = hasOwnScale && this.camera.scale > UNABRIDGING_ZOOM * this.#fitted.scale;
    const layout = (isClose && this.#unabridged) || this.#fitted;
    if (!isStale && layout !== this.layout && this.mode === "free") this.#keepPivot(layout);
    this.layout = layout;
  }

  /** Points the camera. A view that is the reader's own moves only if it `mustShow` a target that is out of it. */
  aim(run: RunView, target: Placed, isFinished: boolean, mustShow: boolean): void {
    const { camera, layout } = this;
    const pinned = this.#pinned && layout.placed.find(({ item }) => item.id === this.#pinned?.id);
    if (pinned && this.#pinned) {
      camera.pin(pinned, this.#pinned.at);
      return;
    }
    const { x, y, width } = target;
    const around = {
      left: x - width / 2,
      right: x + width / 2,
      top: y - MARGIN.top,
      bottom: y + MARGIN.bottom,
    };
    if (this.mode === "free" && (!mustShow || camera.shows(around))) return;

    const box: Box = { left: layout.left, right: layout.right, top: -MARGIN.top, bottom: layout.bottom };
    // On a projector the tree grows with the panel.
    const largest = Math.max(LARGEST_SCALE, camera.height / 320);
    if (this.mode === "fit")
      camera.scale = Math.min(run.whole ? layout.scale : largest, camera.scaleToFit(box));
    else if (this.mode === "follow" && !this.#zoomed)
      camera.scale = this.#followingScale(run, box, isFinished, largest);
    if (!run.whole && !isFinished && this.mode !== "fit") {
      // A growing tree has no extent to centre on, so the view moves only when the search leaves it.
      const halfView = camera.width / 2 / camera.scale;
      box.left = Math.min(box.left, -halfView);
      box.right = Math.max(box.right, halfView);
      box.bottom = Math.max(box.bottom, deepestOf([run]));
    }
    // Compared trees hang from the same height.
    if (run.peers.length > 1 && !run.whole)
      box.bottom = Math.max(box.bottom, box.top + camera.height / camera.scale);
    // With its parent near the middle, an item is seen among its siblings; but it must be seen.
    camera.frame(box, target.parent ?? target, { left: 0.42, right: 0.7, top: 0.4, bottom: 0.9 });
    const [side, below] = [(camera.scale * width) / 2 / camera.width, (camera.scale * REACH) / camera.height];
    const margin = clamp(side, 0.12, 0.5);
    camera.frame(box, target, {
      left: margin,
      right: 1 - margin,
      top: Math.min(below, 0.5),
      bottom: Math.max(1 - below, 0.5),
    });
  }

  /** Compared trees keep one scale at every step, or their sizes would say nothing. */
  #followingScale(run: RunView, box: Box, isFinished: boolean, largest: number): number {
    if (run.whole) return this.layout.scale;
    const isCompared = run.peers.length > 1;
    if (isFinished && !isCompared) return clamp(this.camera.scaleToFit(box), LEGIBLE_SCALE, largest);
    return growingScale(run.peers, this.camera, isCompared ? 1 : largest);
  }

  #layOutFolded({ peers, overview }: RunView, items: TreeItem[], panel: Size, unabridged: boolean): Layout {
    const isCompared = peers.length > 1;
    const folds = isCompared
      ? proportionalFolds(
          overview,
          peers.map(({ overview }) => overview),
          panel,
        )
      : modestFolds;
    this.#slot = Math.max(
      this.#slot,
      isCompared ? 0 : modestFolds(Infinity).width + 2,
      ...items.map(slotFor),
    );
    const layout = layOutFolded(items, this.#slot, folds);
    // What two finished searches cost is seen at a glance only if both are in view.
    const isSummary = isCompared && items[0]?.end !== undefined && !unabridged;
    return isSummary ? fitRow(layout, panel.width / growingScale(peers, panel, 1)) : layout;
  }

  /** Going over to another layout of the same items, keeps in place the one that the reader zoomed in on. */
  #keepPivot(next: Layout): void {
    const { camera, layout } = this;
    const distances = layout.placed.map((placed) => {
      const { x, y } = camera.project(placed);
      return Math.hypot(x - camera.pivot.x, y - camera.pivot.y);
    });
    const nearest = distances.indexOf(Math.min(...distances));
    camera.pin(next.placed[nearest] as Placed, camera.project(layout.placed[nearest] as Placed));
  }
}

function growingScale(runs: readonly RunView[], panel: Size, largest: number): number {
  return clamp(panel.height / (deepestOf(runs) + MARGIN.top), LEGIBLE_SCALE, largest);
}

/** How far down these searches go when folded. */
function deepestOf(runs: readonly RunView[]): number {
  return (Math.max(...runs.map(({ overview }) => overview.depths.length)) - 1) * LEVEL_HEIGHT + REACH;
}
