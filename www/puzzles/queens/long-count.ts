// The count of a board too large to list: its button, its progress and its answer.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Host } from "../../kit/stage.js";
import { Pool } from "./pool.js";
import { wordsIn } from "./words.js";

const REDRAW_MS = 200;
/** Before this, starting the workers would spoil an estimate of the time left. */
const WARM_UP_MS = 700;

export class LongCount {
  #pool: Pool | undefined;
  #controller = new AbortController();
  #counting = false;
  #elapsed = 0;

  constructor(
    private readonly host: Host,
    private readonly input: object,
  ) {}

  async start(): Promise<void> {
    const { host } = this;
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const started = performance.now();
    const pool = new Pool(this.input, () => {
      if (performance.now() - started < this.#elapsed + REDRAW_MS) return;
      this.#elapsed = performance.now() - started;
      host.redraw();
    });
    this.#pool = pool;
    this.#counting = true;
    this.#elapsed = 0;
    host.redraw();
    try {
      await pool.run(signal);
      signal.throwIfAborted();
      this.#elapsed = performance.now() - started;
      this.#counting = false;
      host.announce(wordsIn(host.text).solve.total(pool.total));
    } catch (thrown) {
      if (signal.aborted) return;
      this.stop();
      // The figure puts the failure into words.
      host.attempt(() => Promise.reject(thrown));
    }
  }

  stop(): void {
    this.#controller.abort();
    if (this.#counting) this.#pool = undefined;
    this.#counting = false;
    this.host.redraw();
  }

  render(): TemplateResult {
    const { text } = this.host;
    const words = wordsIn(text).solve;
    const pool = this.#pool;
    const [answer, detail, action] = !pool
      ? [words.notCounted, words.slow, words.count]
      : this.#counting
        ? [words.soFar(pool.total), this.#progress(pool), text.figure.cancel]
        : [words.total(pool.total), words.took(this.#duration(this.#elapsed), pool.size), words.recount];
    // One button throughout, so that focus stays on it.
    return html`
      <p class="answer">${answer}</p>
      <progress class="queens-progress" aria-label=${words.counting} value=${pool?.share ?? 0}></progress>
      <div class="queens-count">
        <p class="muted">${detail}</p>
        <button class=${pool ? nothing : "primary"} @click=${() => (this.#counting ? this.stop() : this.start())}>${action}</button>
      </div>`;
  }

  #progress({ share, size }: Pool): string {
    const left =
      this.#elapsed > WARM_UP_MS ? this.#duration(Math.max(1000, this.#elapsed / share - this.#elapsed)) : "";
    return wordsIn(this.host.text).solve.progress((share * 100).toFixed(1), size || 1, left);
  }

  #duration(milliseconds: number): string {
    const unit = milliseconds < 100_000 ? 0 : milliseconds < 6_000_000 ? 1 : 2;
    const amount = milliseconds / 1000 / 60 ** unit;
    return `${Number(amount.toPrecision(2))} ${wordsIn(this.host.text).solve.units[unit]}`;
  }
}
