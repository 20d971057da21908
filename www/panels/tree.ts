// The search tree's panel, and what the reader does to it.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { iconButton } from "../kit/drawing/buttons.js";
import type { Messages } from "../kit/messages/index.js";
import type { Moment } from "./moment.js";
import type { Pane } from "./pane.js";
import { drawTree } from "./tree-drawing.js";
import { MARGIN, type Placed } from "./tree-layout.js";
import { TreeView } from "./tree-view.js";

const NARROWEST_ON_PAPER = 380;
const ZOOM_STEP = 1.3;
/** In a blur, a call that has lasted fewer leaps than this is gone before its choices can be read. */
const READABLE_LEAPS = 20;

interface TreeActions {
  redraw(): void;
  goTo(step: number): void;
  /** Fetches the tree again, after a subtree was opened or folded. */
  refold(): void;
  isPlaying(): boolean;
  /** How many steps pass at a time, if that is too many to follow. */
  blur(): number;
}

export class TreePanel {
  readonly #view = new TreeView(() => this.actions.redraw());
  #moment: Moment | undefined;
  #visible: Placed[] = [];
  #cursorId: number | undefined;
  /** Whether the next moment is the answer to a click, and so leaves the clicked item where it is. */
  #awaitsClick = false;
  /** Whether the panel has a new size, or is new on screen. The view does not glide into its place then. */
  #isResized = true;

  readonly #resizes = new ResizeObserver(([entry]) => entry && this.#measure(entry.target));
  readonly #observe = (viewport: Element | undefined): void => {
    this.#resizes.disconnect();
    if (!viewport) return;
    this.#resizes.observe(viewport);
    // The observer reports a frame later, when the figure has already said that it is ready.
    queueMicrotask(() => this.#measure(viewport));
  };

  constructor(private readonly actions: TreeActions) {}

  draw(moment: Moment, text: Messages, valueText: ((value: number) => string) | undefined): Pane {
    const { run, step, tree } = moment;
    const view = this.#view;
    const { camera } = view;
    const hasJumped = moment !== this.#moment && this.#arrive(moment);
    const blur = run.whole ? 0 : this.actions.blur();
    const fleetingAfter = blur ? Math.max(0, step.step - READABLE_LEAPS * blur) : Infinity;
    view.layOut(run, tree, valueText !== undefined);
    const { layout } = view;
    const visible = layout.placed.filter(({ item }) => item.id <= step.step);
    this.#visible = visible;
    const current = this.#find(step.step) ?? this.#find(step.focus.id);
    const cursor = this.#find(this.#cursorId) ?? current;
    if (cursor && camera.width) view.aim(run, cursor, !step.stack.length, hasJumped || this.#isResized);
    const glides = view.isAutomatic && !this.#isResized;
    this.#isResized = !camera.width;

    const words = text.watch.tree;
    const tools = html`
      ${iconButton("minus", words.zoomOut, () => view.zoom(1 / ZOOM_STEP))}
      ${iconButton("plus", words.zoomIn, () => view.zoom(ZOOM_STEP))}
      ${iconButton("fit", words.fit, () => view.press("fit"), { pressed: view.mode === "fit" })}
      ${iconButton("follow", words.follow, () => view.press("follow"), { pressed: view.mode === "follow" })}`;
    const drawing = guard([moment, layout, cursor, text, fleetingAfter], () =>
      drawTree({
        layout,
        visible,
        whole: !!run.whole,
        now: step.step,
        fleetingAfter,
        current,
        cursor,
        opened: run.opened,
        valueText,
        text,
      }),
    );
    const transform = `transform:translate(${camera.x}px,${camera.y}px) scale(${camera.scale})`;
    const body = html`
      <div class="viewport ${run.whole ? "whole" : ""}" ${ref(this.#observe)} role="tree" tabindex="0" aria-label=${words.name}
        aria-activedescendant=${cursor ? `item-${cursor.item.id}` : nothing}
        @pointerdown=${camera} @pointermove=${camera} @pointerup=${camera} @pointercancel=${camera}
        @wheel=${camera} @click=${this.#click} @keydown=${this.#key}>
        <svg role="none" data-extent=${this.#extent()}><g class=${glides ? "glides" : ""} .style=${transform}>${drawing}</g></svg>
      </div>`;
    return { tools, body };
  }

  dispose(): void {
    this.#resizes.disconnect();
  }

  #measure(viewport: Element): void {
    const { camera } = this.#view;
    const style = getComputedStyle(viewport);
    const [width, height] = [Number.parseFloat(style.width), Number.parseFloat(style.height)];
    if (!viewport.clientWidth || !height || (width === camera.width && height === camera.height)) return;
    camera.x += (width - camera.width) / 2;
    Object.assign(camera, { width, height });
    this.#isResized = true;
    this.#view.unpin();
    this.actions.redraw();
    // Unless the browser takes in this drawing, the next one would glide from the place before it.
    queueMicrotask(() => viewport.getBoundingClientRect());
  }

  /** Takes a new moment, and says whether it came by a jump. Playing on is none. */
  #arrive(moment: Moment): boolean {
    const [before, now] = [this.#moment?.step.step ?? 0, moment.step.step];
    this.#moment = moment;
    if (now !== before || !this.#awaitsClick) this.#cursorId = undefined;
    if (!this.#awaitsClick) this.#view.unpin();
    this.#awaitsClick = false;
    return !this.actions.isPlaying() || now < before;
  }

  /** The whole drawing as a viewBox, for printing. A small tree is not blown up to fill it. */
  #extent(): string {
    const { left, right, bottom } = this.#view.layout;
    const width = Math.max(right - left + 16, NARROWEST_ON_PAPER);
    return `${(left + right - width) / 2} ${-MARGIN.top - 4} ${width} ${bottom + MARGIN.top + 8}`;
  }

  #find(id: number | undefined): Placed | undefined {
    return this.#visible.find(({ item }) => item.id === id);
  }

  #toggleFold({ item }: Placed): void {
    const opened = this.#moment?.run.opened;
    if (item.kind === "folded") opened?.add(item.id);
    else if (!opened?.delete(item.id)) return;
    this.#cursorId = item.id;
    this.#awaitsClick = true;
    this.actions.refold();
  }

  readonly #click = (event: Event): void => {
    const target = event.target as Element;
    const placed = this.#find(Number(target.closest<SVGElement>("[data-step]")?.dataset.step));
    if (!placed || this.#view.camera.dragged) return;
    this.#view.pin(placed);
    this.#awaitsClick = true;
    if (target.closest("[data-fold]")) this.#toggleFold(placed);
    else this.actions.goTo(placed.item.id);
  };

  readonly #key = (event: KeyboardEvent): void => {
    const step = this.#moment?.step;
    const from = this.#find(this.#cursorId) ?? this.#find(step?.step) ?? this.#find(step?.focus.id);
    if (!from || event.altKey || event.metaKey || event.ctrlKey) return;
    const row = this.#visible.filter(({ depth }) => depth === from.depth);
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
    this.#view.setMode(this.#view.mode === "free" ? "follow" : this.#view.mode);
  };
}
