// <retrace-figure> in a browser that is too old: the author's fallback content, and the reason.
import { missingFeature } from "../base/browser.js";
import { MESSAGES } from "../kit/messages/index.js";
import type { RetraceFigureElement } from "./retrace-figure.js";
import { languageAround } from "./surroundings.js";

/** It has the figure's members, so that the host's scripts carry on. */
export class StillFigure extends HTMLElement implements RetraceFigureElement {
  readonly report = undefined;
  readonly ready = Promise.resolve();
  readonly #reason = document.createElement("p");

  constructor() {
    super();
    this.#reason.setAttribute("part", "message");
    this.#reason.style.fontSize = "0.85em";
    this.attachShadow({ mode: "open" }).append(document.createElement("slot"), this.#reason);
  }

  get step(): number {
    return 0;
  }

  set step(_step: unknown) {}
  async seek(): Promise<void> {}
  play(): void {}
  pause(): void {}

  async connectedCallback(): Promise<void> {
    // The script that adds a figure may yet set its language, or listen to it.
    await this.ready;
    const message = MESSAGES[languageAround(this)].figure.oldBrowser(missingFeature() ?? "", OLDEST_BROWSERS);
    if (message === this.#reason.textContent) return;
    this.#reason.textContent = message;
    const detail = { code: "old-browser", field: "", message };
    this.dispatchEvent(new CustomEvent("retrace-error", { detail, bubbles: true, composed: true }));
  }
}
