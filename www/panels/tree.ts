// The search tree's panel: what is in view, and what the reader does to it.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import type { TreeItem } from "#wasm";
import { clamp } from "../base/clamp.js";
import { iconButton } from "../kit/drawing/buttons.js";
import type { Messages } from "../kit/messages/index.js";
import { type Box, Camera } from "./camera.js";
import type { Moment } from "./moment.js";
import { drawTree } from "./tree-drawing.js";
import { type Layout, LEVEL_HEIGHT, layOut, type Placed, widthOf } from "./tree-layout.js";

/** Smaller than this, labels are hard to read, and the view follows the search instead of showing it all. */
const LEGIBLE_SCALE = 0.8;
const LARGEST_SCALE = 1.25;
/** In a narrower panel the legend would cover the root. */
const LEGEND_WIDTH = 760;
const NARROWEST_ON_PAPER = 380;
const ZOOM_STEP = 1.3;

interface TreeActions {
  redraw(): void;
  goTo(step: number): void;
  /** Fetches the tree again, after a subtree was opened or folded. */
  refold(): void;
}

export class TreePanel {
  #view: "follow" | "fit" | "free" = "follow";
  /** Set once the reader zooms, after which following keeps their scale. */
  #zoomed = false;
  #slot = 38;
  #items: TreeItem[] | undefined;
  #layout: Layout = { placed: [], left: 0, right: 0, bottom: 0 };
  #cursorId: number | undefined;
  #moment: Moment | undefined;
  /** The view glides, except into its first position. */
  #placedOnce = false;

  readonly #camera = new Camera(() => this.#setView("free"));
  readonly #resizes = new ResizeObserver(([entry]) => {
    Object.assign(this.#camera, { width: entry?.contentRect.width, height: entry?.contentRect.height });
    this.#placedOnce = false;
    this.#items = undefined;
    if (this.#view !== "free") this.#camera.x = this.#camera.width / 2;
    this.actions.redraw();
  });
  readonly #observe = (viewport: Element | undefined) =>
    viewport ? this.#resizes.observe(viewport) : this.#resizes.disconnect();

  constructor(private readonly actions: TreeActions) {}

  draw(moment: Moment, text: Messages, valueText: ((value: number) => string) | undefined): TemplateResult {
    const { run, step, tree } = moment;
    const camera = this.#camera;
    if (step.step !== this.#moment?.step.step) this.#cursorId = undefined;
    this.#moment = moment;
    if (tree !== this.#items) {
      this.#slot = Math.max(this.#slot, ...tree.map(widthOf));
      this.#layout = run.whole ? this.#fillPanel(tree) : layOut(tree, { slot: this.#slot });
      this.#items = tree;
    }
    const visible = this.#visible();
    const current = this.#find(step.step) ?? this.#find(step.focus.id);
    const cursor = this.#find(this.#cursorId) ?? current;
    if (cursor && camera.width) this.#aim(moment, cursor);
    const glides = this.#placedOnce && this.#view !== "free";
    this.#placedOnce = camera.width > 0;

    const words = text.watch.tree;
    const zoom = (factor: number) => () => {
      camera.zoom(factor);
      this.#zoomed = true;
      this.#setView(this.#view === "follow" ? "follow" : "free");
    };
    const view = (name: "fit" | "follow") => () => {
      this.#zoomed = false;
      this.#setView(this.#view === name && name === "follow" ? "free" : name);
    };
    const drawing = guard([moment, this.#layout, cursor, text], () =>
      drawTree({ visible, whole: !!run.whole, step, current, cursor, opened: run.opened, valueText, text }),
    );
    const hasLegend = camera.width > LEGEND_WIDTH && visible.some(({ item }) => item.kind === "folded");
    const transform = `transform:translate(${camera.x}px,${camera.y}px) scale(${camera.scale})`;
    return html`
      <div class="area-tree panel" part="tree">
        <div class="panel-head">
          <span>${words.name}${hasLegend ? html`<small class="legend">${words.legend}</small>` : nothing}</span>
          ${iconButton("minus", words.zoomOut, zoom(1 / ZOOM_STEP))}
          ${iconButton("plus", words.zoomIn, zoom(ZOOM_STEP))}
          ${iconButton("fit", words.fit, view("fit"), { pressed: this.#view === "fit" })}
          ${iconButton("follow", words.follow, view("follow"), { pressed: this.#view === "follow" })}
        </div>
        <div class="viewport" ${ref(this.#observe)} role="tree" tabindex="0" aria-label=${words.name}
          aria-activedescendant=${cursor ? `item-${cursor.item.id}` : nothing}
          @pointerdown=${camera} @pointermove=${camera} @pointerup=${camera} @pointercancel=${camera}
          @wheel=${camera} @click=${this.#click} @keydown=${this.#key}>
          <svg role="none" data-extent=${this.#extent(visible)}><g class=${glides ? "glides" : ""} .style=${transform}>${drawing}</g></svg>
        </div>
      </div>`;
  }

  dispose(): void {
    this.#resizes.disconnect();
  }

  /** Panels are wider than small trees, which read better with air between their branches. */
  #fillPanel(items: TreeItem[]): Layout {
    const { left, right, bottom } = layOut(items);
    const { width, height } = this.#camera;
    const scale = clamp(height / (bottom + 40), LEGIBLE_SCALE, LARGEST_SCALE);
    return layOut(items, { stretch: clamp((0.85 * width) / scale / (right - left), 1, 2.4) });
  }

  /** The whole drawing as a viewBox, for printing. A small tree is not blown up to fill it. */
  #extent(visible: Placed[]): string {
    const left = Math.min(0, ...visible.map(({ x, item }) => x - widthOf(item) / 2));
    const right = Math.max(0, ...visible.map(({ x, item }) => x + widthOf(item) / 2));
    const width = Math.max(right - left + 24, NARROWEST_ON_PAPER);
    return `${(left + right - width) / 2} -32 ${width} ${this.#layout.bottom + 56}`;
  }

  #visible(): Placed[] {
    const now = this.#moment?.step.step ?? 0;
    return this.#layout.placed.filter(({ item }) => item.id <= now);
  }

  #find(id: number | undefined): Placed | undefined {
    return this.#visible().find(({ item }) => item.id === id);
  }

  #aim({ run, step }: Moment, target: Placed): void {
    const camera = this.#camera;
    const { left, right, bottom } = this.#layout;
    const box: Box = { left: left - 12, right: right + 12, top: -18, bottom: bottom + 20 };
    // On a projector the tree grows with the panel.
    const largest = Math.max(LARGEST_SCALE, camera.height / 320);
    if (this.#view === "free") return;
    if (this.#view === "fit") {
      camera.scale = Math.min(largest, camera.scaleToFit(box));
    } else if (run.whole || !step.stack.length) {
      if (!this.#zoomed) camera.scale = clamp(camera.scaleToFit(box), LEGIBLE_SCALE, largest);
    } else {
      // A growing tree has no extent to centre on, so the view moves only when the search leaves it.
      box.bottom = Math.max(box.bottom, (run.overview.depths.length - 1) * LEVEL_HEIGHT + 20);
      if (!this.#zoomed) camera.scale = clamp(camera.height / (box.bottom - box.top), LEGIBLE_SCALE, largest);
      const halfView = camera.width / 2 / camera.scale;
      box.left = Math.min(box.left, -halfView);
      box.right = Math.max(box.right, halfView);
    }
    // With its parent near the middle, an item is seen among its siblings; but it must be seen.
    camera.frame(box, target.parent ?? target, { left: 0.42, right: 0.7, top: 0.4, bottom: 0.9 });
    camera.frame(box, target, { left: 0.15, right: 0.88, top: 0.1, bottom: 0.9 });
  }

  #setView(view: "follow" | "fit" | "free"): void {
    this.#view = view;
    this.actions.redraw();
  }

  #toggleFold({ item }: Placed): void {
    const opened = this.#moment?.run.opened;
    if (item.kind === "folded") opened?.add(item.id);
    else if (!opened?.delete(item.id)) return;
    this.#cursorId = item.id;
    this.actions.refold();
  }

  readonly #click = (event: Event): void => {
    const target = event.target as Element;
    const placed = this.#find(Number(target.closest<SVGElement>("[data-step]")?.dataset.step));
    if (!placed || this.#camera.dragged) return;
    if (target.closest("[data-fold]")) this.#toggleFold(placed);
    else this.actions.goTo(placed.item.id);
  };

  readonly #key = (event: KeyboardEvent): void => {
    const step = this.#moment?.step;
    const from = this.#find(this.#cursorId) ?? this.#find(step?.step) ?? this.#find(step?.focus.id);
    if (!from || event.altKey || event.metaKey || event.ctrlKey) return;
    const row = this.#visible().filter(({ depth }) => depth === from.depth);
    const neighbours: Record<string, Placed | undefined> = {
      ArrowUp: from.parent,
      ArrowDown: this.#find(from.children[0]?.item.id),
      ArrowLeft: row[row.indexOf(from) - 1],
      ArrowRight: row[row.indexOf(from) + 1],
    };
    if (event.key === "Enter") this.actions.goTo(from.item.id);
    else if (event.key === "e" || (event.key === "ArrowDown" && from.item.kind === "folded"))
      this.#toggleFold(from);
    else if (event.key in neighbours) this.#cursorId = (neighbours[event.key] ?? from).item.id;
    else return;
    event.preventDefault();
    this.#setView(this.#view === "free" ? "follow" : this.#view);
  };
}
