// Panning and zooming, by pointer, pinch, or on the figure's own initiative.

const [MIN_SCALE, MAX_SCALE] = [0.05, 3];
/** A press that moves less than this is a click. */
const DRAG_THRESHOLD = 5;

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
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
  readonly #pointers = new Map<number, { x: number; y: number }>();

  /** `moved` is called when the reader moves the view. */
  constructor(private readonly moved: () => void) {}

  scaleToFit({ left, right, top, bottom }: Box): number {
    return Math.max(MIN_SCALE, Math.min(this.width / (right - left), this.height / (bottom - top)));
  }

  /** Shows all of `box` along each axis where it fits, and otherwise moves only enough to show `point`. */
  frame(box: Box, point: { x: number; y: number }): void {
    const along = (
      offset: number,
      size: number,
      start: number,
      end: number,
      at: number,
      furthest: number,
    ) => {
      if ((end - start) * this.scale <= size + 0.01) return (size - (start + end) * this.scale) / 2;
      const [least, most] = [size * (furthest - 0.45) - at * this.scale, size * furthest - at * this.scale];
      const showingPoint = Math.max(least, Math.min(offset, most));
      return Math.max(size - end * this.scale, Math.min(showingPoint, -start * this.scale));
    };
    // The point may sit low and to the right, since what led to it is above and to the left.
    this.x = along(this.x, this.width, box.left, box.right, point.x, 0.85);
    this.y = along(this.y, this.height, box.top, box.bottom, point.y, 0.9);
  }

  zoom(factor: number, x = this.width / 2, y = this.height / 2): void {
    const scale = Math.max(MIN_SCALE, Math.min(this.scale * factor, MAX_SCALE));
    this.x = x - ((x - this.x) * scale) / this.scale;
    this.y = y - ((y - this.y) * scale) / this.scale;
    this.scale = scale;
  }

  /** Listens for wheel and pointer events. */
  handleEvent(event: PointerEvent | WheelEvent): void {
    const surface = event.currentTarget as Element;
    const bounds = surface.getBoundingClientRect();
    // A slide deck scales its slides, so the screen's pixels are not the figure's.
    const ratio = this.width / bounds.width;
    const at = { x: (event.clientX - bounds.left) * ratio, y: (event.clientY - bounds.top) * ratio };
    if (event instanceof WheelEvent) {
      // A plain wheel scrolls the host page. Pinching a trackpad counts as Ctrl.
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100), at.x, at.y);
      this.moved();
    } else if (event.type === "pointerdown") {
      if (event.isPrimary) this.#pointers.clear();
      this.dragged = false;
      this.#pointers.set(event.pointerId, at);
    } else if (event.type === "pointermove" && event.buttons) {
      this.#drag(event.pointerId, at, surface);
    } else {
      this.#pointers.delete(event.pointerId);
    }
  }

  #drag(pointer: number, at: { x: number; y: number }, surface: Element): void {
    const from = this.#pointers.get(pointer);
    if (!from || (!this.dragged && Math.hypot(at.x - from.x, at.y - from.y) < DRAG_THRESHOLD)) return;
    this.dragged = true;
    surface.setPointerCapture(pointer);
    const other = [...this.#pointers].find(([id]) => id !== pointer)?.[1];
    if (other) {
      const spread = (point: typeof at) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      this.zoom(spread(at) / spread(from), (at.x + other.x) / 2, (at.y + other.y) / 2);
    }
    this.x += (at.x - from.x) / this.#pointers.size;
    this.y += (at.y - from.y) / this.#pointers.size;
    this.#pointers.set(pointer, at);
    this.moved();
  }
}
