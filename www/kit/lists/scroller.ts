// Scrolls through any number of rows. The browser scrolls a stretch of them, which gives wheel and
// touch their native feel, and the stretch is moved whenever the view nears one of its ends.

const STRETCH = 20_000n;
/** How near, in rows, the view may come to an end of the stretch. */
const EDGE = 1_000;
const SETTLE_MS = 200;

export function clamp(value: bigint, min: bigint, max: bigint): bigint {
  const capped = value > max ? max : value;
  return capped < min ? min : capped;
}

export class Scroller {
  total = 0n;
  /** The first row of the stretch. */
  base = 0n;
  /** The rows of the stretch that are above the view, and those in it. Both may be fractional. */
  top = 0;
  visible = 12;
  #element: Element | undefined;
  /** Whether the element has yet to be scrolled to `top`. */
  #behind = false;
  /** The row to centre again once the view has been measured. */
  #centring: bigint | undefined;
  #settling = 0;
  readonly #resizes = new ResizeObserver(() => {
    this.#behind = true;
    this.#sync();
    this.moved();
  });

  constructor(
    private readonly moved: () => void,
    private readonly settled: () => void,
  ) {}

  get rows(): number {
    return Number(clamp(this.total, 0n, STRETCH));
  }

  /** The first and last rows that are wholly in view. */
  get inView(): [bigint, bigint] {
    const first = Math.ceil(this.top - 0.1);
    const last = Math.max(first, Math.floor(this.top + this.visible + 0.1) - 1);
    return [this.base + BigInt(first), this.base + BigInt(last)];
  }

  /** Call at each render, with the element whose one child is as tall as the stretch. */
  attach(element: Element | undefined): void {
    if (!element) return;
    if (element !== this.#element) this.#resizes.observe(element);
    this.#element = element;
    queueMicrotask(() => this.#sync());
  }

  reveal(row: bigint): void {
    const [first, last] = this.inView;
    if (row === last + 1n) this.#place(row, this.visible - 1);
    else if (row === first - 1n) this.#place(row, 0);
    else if (row < first || row > last) this.centre(row);
  }

  centre(row: bigint): void {
    this.#place(row, Math.floor(this.visible / 2));
    this.#centring = row;
  }

  scrolled(): void {
    const height = this.#rowHeight();
    if (this.#behind || !this.#element || !height) return;
    this.top = Math.max(0, this.#element.scrollTop / height);
    if (this.top < EDGE || this.top > this.rows - EDGE) {
      const { base, top } = this;
      this.#place(base + BigInt(Math.ceil(top)), Math.ceil(top) - top);
      // At a true end of the list the stretch stays, and the browser is left to scroll in peace.
      this.#behind = this.base !== base;
    }
    clearTimeout(this.#settling);
    this.#settling = setTimeout(this.settled, SETTLE_MS);
    this.moved();
  }

  dispose(): void {
    clearTimeout(this.#settling);
    this.#resizes.disconnect();
  }

  /** Puts `row` that many rows below the top of the view. */
  #place(row: bigint, below: number): void {
    this.base = clamp(row - STRETCH / 2n, 0n, this.total - STRETCH);
    this.top = Math.max(0, Math.min(Number(row - this.base) - below, this.rows - this.visible));
    this.#behind = true;
    this.#centring = undefined;
  }

  #rowHeight(): number {
    return (this.#element?.firstElementChild?.clientHeight ?? 0) / this.rows;
  }

  #sync(): void {
    const height = this.#behind && this.#rowHeight();
    if (!this.#element || !height) return;
    this.visible = this.#element.clientHeight / height;
    if (this.#centring !== undefined) this.centre(this.#centring);
    this.#centring = undefined;
    this.#element.scrollTop = this.top * height;
    this.top = Math.max(0, Math.min(this.top, this.rows - this.visible));
    this.#behind = false;
  }
}
