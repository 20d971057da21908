// Keeps the address and the figure in step, in both directions.

import { type Settings, writeLink } from "../base/link.js";
import type { RetraceFigure } from "../figure/element.js";
import { IS_PLAYING } from "../figure/private.js";
import { leavePlace, takePlace } from "./unwritten-place.js";

/**
 * The address is written once the reader has been still for this long. Each write is a visit in the
 * browser's history, draws on a quota that frames share with their host, and can cancel a navigation.
 */
const REST_MS = 400;

interface Page {
  /** Shows what the address says. */
  open(): void;
  /** What the address should say. */
  settings(): Settings;
}

export class Address {
  /** The fragment last opened or written. Any other is a navigation that has yet to be heard of. */
  #known = location.hash;
  /** Where the reader is, while the address lags. */
  #unwritten: string | undefined;
  /** Whether the next write is due even while the search plays, as it is when more than the step lags. */
  #isUrgent = false;
  #keyIsDown = false;
  #timer: number | undefined;
  /** Set while a link opens, when the figure still shows the old step. */
  #opening: Promise<void> | undefined;

  constructor(
    private readonly figure: RetraceFigure,
    private readonly page: Page,
  ) {
    figure.addEventListener("retrace-step", () => this.#moved());
    figure.addEventListener("retrace-change", async (event) => {
      // Back returns to the previous mode or puzzle, but not to every keystroke. In an iframe, Back is the host's.
      const isNewPlace = event.detail.attributes.some((name) => name === "mode" || name === "puzzle");
      if (isNewPlace && parent === window) this.#push(this.#fragment());
      this.#opening = undefined;
      this.update();
      await figure.ready;
      this.#unwritten &&= this.#fragment();
    });
    for (const type of ["keydown", "keyup", "blur"]) {
      const note = () => {
        this.#keyIsDown = type === "keydown";
      };
      addEventListener(type, note, true);
    }
    // Unlike hashchange, this also comes for a link to the very address that the reader has played on from.
    addEventListener("popstate", () => {
      this.#open();
      if (!figure.hasAttribute("autoplay")) figure.pause();
    });
    addEventListener("pagehide", () => leavePlace(this.#unwritten));
    // A hidden tab may be discarded with no further event.
    document.addEventListener("visibilitychange", () => leavePlace(this.#unwritten));

    const place = takePlace();
    if (place) this.#change("replaceState", place);
    this.#open();
  }

  /** Goes to a new place, which Back returns from. */
  visit(settings: Settings): void {
    this.#push(`#${writeLink(settings)}`);
    this.#open();
  }

  /** Brings the address up to date soon. A link stays as it was written until it has opened. */
  update(): void {
    if (this.#opening) return;
    this.#isUrgent = true;
    this.#unwritten = this.#fragment();
    this.#wait();
  }

  #moved(): void {
    if (this.#opening) return;
    const isWaiting = this.#unwritten !== undefined;
    this.#unwritten = this.#fragment();
    if (!isWaiting || !this.figure[IS_PLAYING]) this.#wait();
  }

  #wait(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (!this.#unwritten) return;
      const isHeld = this.#keyIsDown || this.figure.matches(":active");
      if (isHeld || (this.figure[IS_PLAYING] && !this.#isUrgent)) this.#wait();
      else this.#change("replaceState", this.#fragment());
    }, REST_MS);
  }

  async #open(): Promise<void> {
    this.#settle();
    // Firefox tells a frame nothing of a link to the address that it has, so playing on must change it once.
    this.#isUrgent = parent !== window;
    this.page.open();
    const opening = this.figure.ready;
    this.#opening = opening;
    await opening;
    if (this.#opening === opening) this.#opening = undefined;
  }

  #fragment(): string {
    return `#${writeLink(this.page.settings())}`;
  }

  #push(fragment: string): void {
    if (this.#unwritten) this.#change("replaceState", this.#unwritten);
    this.#change("pushState", fragment);
  }

  #change(method: "pushState" | "replaceState", fragment: string): void {
    if (location.hash !== this.#known) return;
    try {
      if (method === "pushState" || fragment !== location.hash) history[method](null, "", fragment);
    } catch {
      // A sandboxed frame may have no address of its own to change, and the figure works without.
    }
    this.#settle();
  }

  /** Takes the address, as it is, for where the reader is. */
  #settle(): void {
    this.#known = location.hash;
    this.#unwritten = undefined;
    this.#isUrgent = false;
  }
}
