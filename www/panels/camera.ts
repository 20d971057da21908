// Panning and zooming, by pointer, pinch, or on the figure's own initiative.
import { clamp } from "../base/clamp.js";

const [MIN_SCALE, MAX_SCALE] = [0.05, 3];
/** A press that moves less than this is a click. */
const DRAG_THRESHOLD = 5;

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Point {
  x: number;
  y: number;
}

interface Gestures {
  pressed(): void;
  moved(): void;
  /** The press turned out to scroll the page, and the view is back where it was. */
  cancelled(): void;
}

/** A point of the drawing appears at `(x, y) + scale × point`. */
export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  width = 0;
  height = 0;
  /** Whether the latest press has turned into a drag. */
  dragged = false;
  readonly #pointers = new Map<number, Point>();

  #beforePress = { x: 0, y: 0, scale: 1 };
  /** The point of the view that the latest zoom was about. */
  pivot = { x: 0, y: 0 };

  constructor(private readonly reader: Gestures) {}

  /** Where a point of the drawing appears. */
  project({ x, y }: Point): Point {
    return { x: this.x + x * this.scale, y: this.y + y * this.scale };
  }

  /** Moves the view so that a point of the drawing appears `at` a point of the view. */
  pin({ x, y }: Point, at: Point): void {
    this.x = at.x - x * this.scale;
    this.y = at.y - y * this.scale;
  }

  shows({ left, right, top, bottom }: Box): boolean {
    const [start, end] = [this.project({ x: left, y: top }), this.project({ x: right, y: bottom })];
    return start.x >= 0 && start.y >= 0 && end.x <= this.width && end.y <= this.height;
  }

  scaleToFit({ left, right, top, bottom }: Box): number {
    return Math.max(MIN_SCALE, Math.min(this.width / (right - left), this.height / (bottom - top)));
  }

  /**
   * Shows all of `box` along each axis where it fits. Otherwise it moves only enough to bring `point`
   * within `bands`, which are fractions of the view.
   */
  frame(box: Box, point: Point, bands: Box): void {
    const { scale } = this;
    const along = (
      offset: number,
      size: number,
      at: number,
      start: "left" | "top",
      end: "right" | "bottom",
    ) => {
      if ((box[end] - box[start]) * scale <= size + 0.01) return (size - (box[start] + box[end]) * scale) / 2;
      const showingPoint = clamp(offset, size * bands[start] - at * scale, size * bands[end] - at * scale);
      return clamp(showingPoint, size - box[end] * scale, -box[start] * scale);
    };
    this.x = along(this.x, this.width, point.x, "left", "right");
    this.y = along(this.y, this.height, point.y, "top", "bottom");
  }

  zoom(factor: number, x = this.width / 2, y = this.height / 2): void {
    const scale = clamp(this.scale * factor, MIN_SCALE, MAX_SCALE);
    this.x = x - ((x - this.x) * scale) / this.scale;
    this.y = y - ((y - this.y) * scale) / this.scale;
    this.scale = scale;
    this.pivot = { x, y };
  }

  /** Listens for wheel and pointer events. */
  handleEvent(event: PointerEvent | WheelEvent): void {
    if (event.type === "pointermove" && !this.#pointers.size) return;
    const surface = event.currentTarget as Element;
    const bounds = surface.getBoundingClientRect();
    // A slide deck scales its slides, so the screen's pixels are not the figure's.
    const ratio = this.width / bounds.width;
    const at = { x: (event.clientX - bounds.left) * ratio, y: (event.clientY - bounds.top) * ratio };
    if (event instanceof WheelEvent) {
      // A plain wheel scrolls the host page. Pinching a trackpad counts as Ctrl.
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), at.x, at.y);
      this.reader.moved();
    } else if (event.type === "pointerdown") {
      if (event.isPrimary) {
        this.#pointers.clear();
        this.#beforePress = { x: this.x, y: this.y, scale: this.scale };
        this.reader.pressed();
      }
      this.dragged = false;
      this.#pointers.set(event.pointerId, at);
    } else if (event.type === "pointermove" && event.buttons) {
      this.#drag(event.pointerId, at, surface);
    } else {
      // A browser reports the start of a swipe before it decides to scroll.
      if (event.type === "pointercancel" && this.dragged && this.#pointers.size === 1) {
        Object.assign(this, this.#beforePress);
        this.reader.cancelled();
      }
      this.#pointers.delete(event.pointerId);
    }
  }

  #drag(pointer: number, at: Point, surface: Element): void {
    const from = this.#pointers.get(pointer);
    if (!from || (!this.dragged && Math.hypot(at.x - from.x, at.y - from.y) < DRAG_THRESHOLD)) return;
    this.dragged = true;
    surface.setPointerCapture(pointer);
    const other = [...this.#pointers].find(([id]) => id !== pointer)?.[1];
    if (other) {
      const spread = (point: Point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      this.zoom(spread(at) / spread(from), (at.x + other.x) / 2, (at.y + other.y) / 2);
    }
    this.x += (at.x - from.x) / this.#pointers.size;
    this.y += (at.y - from.y) / this.#pointers.size;
    this.#pointers.set(pointer, at);
    this.reader.moved();
  }
}
