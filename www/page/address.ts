// Keeps the address and the figure in step, in both directions.

import { type Settings, writeLink } from "../base/link.js";
import type { RetraceFigureElement } from "../figure/retrace-figure.js";

/** Safari allows 100 changes of address in 30 seconds. So a few go through at once, and then one in this time. */
const WRITE_INTERVAL_MS = 350;
const WRITES_AT_ONCE = 12;
/** How long to wait for a new input's step before writing the input without it. */
const LOAD_PATIENCE_MS = 100;

interface Page {
  /** Shows what the address says. */
  open(): void;
  /** What the address should say. */
  settings(): Settings;
}

export class Address {
  #writesLeft = WRITES_AT_ONCE;
  #stale = false;
  /** Set while a link opens, when the figure still shows the old step. */
  #opening: Promise<void> | undefined;

  constructor(
    private readonly figure: RetraceFigureElement,
    private readonly page: Page,
  ) {
    figure.addEventListener("retrace-step", () => this.update());
    figure.addEventListener("retrace-change", async (event) => {
      // Back returns to the previous mode, but not to every keystroke. In an iframe, Back is the host's.
      const newMode = event.detail.attributes.includes("mode");
      if (newMode && parent === window) this.#change("pushState", location.hash);
      this.#opening = undefined;
      await Promise.race([figure.ready, new Promise((resolve) => setTimeout(resolve, LOAD_PATIENCE_MS))]);
      this.update();
    });
    addEventListener("hashchange", () => this.#open());
    setInterval(() => {
      this.#writesLeft = Math.min(this.#writesLeft + 1, WRITES_AT_ONCE);
      if (this.#stale) this.update();
    }, WRITE_INTERVAL_MS);
    this.#open();
  }

  /** Goes to a new place, which Back returns from. */
  visit(settings: Settings): void {
    if (this.#stale) this.#write();
    this.#change("pushState", `#${writeLink(settings)}`);
    this.#open();
  }

  /** Brings the address up to date, now or very soon. A link stays as it was written until then. */
  update(): void {
    if (this.#opening) return;
    this.#stale = true;
    if (this.#writesLeft > 0) this.#write();
  }

  async #open(): Promise<void> {
    this.#stale = false;
    this.page.open();
    const opening = this.figure.ready;
    this.#opening = opening;
    await opening;
    if (this.#opening === opening) this.#opening = undefined;
  }

  #write(): void {
    this.#stale = false;
    const fragment = `#${writeLink(this.page.settings())}`;
    if (fragment !== location.hash) this.#change("replaceState", fragment);
  }

  #change(method: "pushState" | "replaceState", fragment: string): void {
    this.#writesLeft--;
    try {
      history[method](null, "", fragment);
    } catch {
      // A sandboxed frame may have no address of its own to change, and the figure works without.
    }
  }
}
