// Solve: one solution shown large, beside the gallery of all of them or, past that, their count.

import { html, nothing, type TemplateResult } from "lit-html";
import type { QueensGallery, QueensPage } from "#wasm";
import { solve } from "../../engine/engine.js";
import { copyButton } from "../../kit/drawing/buttons.js";
import { pager, segments } from "../../kit/drawing/stages.js";
import { PlaceField } from "../../kit/lists/place-field.js";
import type { Host, Stage } from "../../kit/stage.js";
import { type Choose, drawGallery, membersOf, titleOf } from "./gallery.js";
import { LongCount } from "./long-count.js";
import { asText, drawLarge, LARGEST_AS_ROWS, rowsAPoint } from "./solution.js";
import { wordsIn } from "./words.js";

const COLUMNS_SHOWN = 200;

export class Solve implements Stage {
  #gallery: QueensGallery | undefined;
  /** For a board too large to list: one solution, and the count if that is within reach. */
  #found: Uint32Array | undefined;
  #count: LongCount | undefined;
  /** The attributes that the screen shows. */
  #shown = "";
  readonly #place: PlaceField;

  constructor(private readonly host: Host) {
    this.#place = new PlaceField(host, (from) => this.#choose(Number(from)));
  }

  async update(signal: AbortSignal): Promise<void> {
    const input = this.host.input();
    const request = this.#request();
    if (JSON.stringify(request) === this.#shown) return;
    const gallery = await solve(signal, "queensGallery", request);
    const found = gallery.page ? undefined : await solve(signal, "queensFind", input);
    const isFirst = !this.#gallery;
    this.#count?.stop();
    this.#gallery = gallery;
    this.#found = found;
    this.#shown = JSON.stringify(request);
    this.#count = found && gallery.effort !== "too-large" ? new LongCount(this.host, input) : undefined;
    this.host.whenAwake(() => gallery.effort === "quick" && this.#count?.start());
    if (!found && !isFirst)
      this.host.announce(wordsIn(this.host.text).solve.total(gallery.page?.solutions ?? 0));
  }

  async read(signal: AbortSignal, input: object): Promise<unknown> {
    const { n, given } = await solve(signal, "queensGallery", input);
    return [n, given];
  }

  dispose(): void {
    this.#place.clear();
    this.#count?.stop();
  }

  shortcuts(): [string, string][] {
    return wordsIn(this.host.text).solve.keys;
  }

  #request(changes: Record<string, string | undefined> = {}): object {
    const { host } = this;
    const state = ["grouped", "from", "image"].map((name) => [name, host.attribute(name)]);
    return { ...host.input(), ...Object.fromEntries(state), ...changes };
  }

  readonly #choose: Choose = (from, image = 0) => {
    const page = this.#gallery?.page;
    const changes = { from: from ? String(from) : undefined, image: image ? String(image) : undefined };
    // A board of the page on screen needs no worker.
    if (page?.entries[from - page.first] && JSON.stringify(this.#request()) === this.#shown) {
      Object.assign(page, { from, image });
      this.#shown = JSON.stringify(this.#request(changes));
      this.host.redraw();
    }
    this.host.set(changes);
  };

  render(): TemplateResult {
    if (!this.#gallery) return html`<div class="split queens-waiting"></div>`;
    const { text } = this.host;
    const words = wordsIn(text).solve;
    const { n, given, page } = this.#gallery;
    const columns = page ? membersOf(n, page, page.from)[page.image] : this.#found;
    const every = rowsAPoint(n);
    const title = page
      ? titleOf(page, page.from, page.image, text)
      : every > 1
        ? words.sampled(every)
        : words.one;
    const caption =
      columns &&
      html`
        <span class="muted">${title}</span>
        ${copyButton(text, () => asText(columns), n > LARGEST_AS_ROWS ? words.copyColumns : words.copyRows)}`;
    return html`
      <div class="split">
        <div class="pane">
          <div class="queens-large" part="board">${drawLarge(n, columns, given, text)}</div>
          <div class="row spread queens-caption">${caption}</div>
        </div>
        <div class="pane">${this.#drawAnswer(this.#gallery)}</div>
      </div>`;
  }

  #drawAnswer({ n, given, page }: QueensGallery): TemplateResult {
    const { text } = this.host;
    const words = wordsIn(text).solve;
    if (page?.solutions) {
      return html`
        <div class="row spread">
          <div>
            <p class="answer">${words.total(page.solutions)}</p>
            <p class="muted">${given.length ? words.withGiven(given.length) : words.families(page.families)}</p>
          </div>
          ${given.length ? nothing : this.#drawGrouping(page)}
        </div>
        ${drawGallery(n, page, this.#choose, text)}
        ${this.#drawPager(page)}`;
    }
    if (!this.#found) return html`<p class="answer">${words.total(0)}</p><p class="muted">${words.none}</p>`;
    return html`
      ${this.#count?.render() ?? html`<p class="answer">${words.placed(n)}</p>`}
      <p class="muted">${words.tooMany}</p>
      <p>${words.columns}</p>
      <p class="queens-columns scrolls" tabindex="0">
        ${this.#found.subarray(0, COLUMNS_SHOWN).join(" ")}${n > COLUMNS_SHOWN ? " …" : ""}
      </p>`;
  }

  #drawPager({
    first,
    size,
    from,
    grouped,
    families,
    solutions,
  }: QueensPage): TemplateResult | typeof nothing {
    const { text } = this.host;
    const words = wordsIn(text).solve;
    const total = grouped ? families : solutions;
    if (total <= size) return nothing;
    return html`
      <div class="row spread last-row">
        <div class="row">
          ${this.#place.draw(words.goTo(grouped), { from, total })}<span class="muted">${words.outOf(total)}</span>
        </div>
        ${pager(text, { from: first, size, total }, (to) => this.#choose(Number(to)))}
      </div>`;
  }

  #drawGrouping(page: QueensPage): TemplateResult {
    const words = wordsIn(this.host.text).solve;
    const options: [boolean, string][] = [
      [false, words.all],
      [true, words.bySymmetry],
    ];
    return segments(words.grouping, options, page.grouped, (grouped) =>
      this.host.set({ grouped: grouped ? "true" : undefined, from: undefined, image: undefined }),
    );
  }
}
