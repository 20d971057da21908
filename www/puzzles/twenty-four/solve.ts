// The hand, and a page of its distinct solutions with their working.

import { html, type TemplateResult } from "lit-html";
import type { TwentyFourSolutions } from "#wasm";
import { solve } from "../../engine/engine.js";
import { copyButton } from "../../kit/drawing/buttons.js";
import { keyed } from "../../kit/drawing/directives.js";
import { pager } from "../../kit/drawing/stages.js";
import { PlaceField } from "../../kit/lists/place-field.js";
import type { Host, Stage } from "../../kit/stage.js";
import { cardTerm, drawTile, printed } from "./cards.js";
import { drawSolutions } from "./formula.js";
import { wordsIn } from "./words.js";

export const PAGE = 20;

export class Solve implements Stage {
  #found: TwentyFourSolutions | undefined;
  /** Every solution of one input, fetched ahead, since a browser lets a page copy only straight after a click. */
  #all = { input: "", lines: "" };
  readonly #place: PlaceField;

  constructor(private readonly host: Host) {
    this.#place = new PlaceField(host, (from) => this.#go(from));
  }

  async update(signal: AbortSignal): Promise<void> {
    const { host } = this;
    const input = host.input();
    const page = { ...input, from: host.attribute("from"), limit: PAGE };
    const found = await solve(signal, "twentyFourSolutions", page, "");
    if (this.#all.input !== JSON.stringify(input))
      this.#all = { input: JSON.stringify(input), lines: await solve(signal, "twentyFourLines", input) };
    if (this.#found) host.announce(this.#headline(found));
    this.#found = found;
  }

  dispose(): void {
    this.#place.clear();
  }

  #go(from: bigint): void {
    this.host.set({ from: from ? String(from) : undefined });
  }

  #headline({ count, target }: TwentyFourSolutions): string {
    return wordsIn(this.host.text).distinct(count, printed(target));
  }

  render(): TemplateResult {
    const found = this.#found;
    if (!found) return html`<div class="split"></div>`;
    const { text } = this.host;
    const words = wordsIn(text);
    const { cards, count, solutions } = found;
    return html`
      <div class="split">
        <div class="pane">
          <div class="twenty-four-hand" role="img" aria-label=${words.hand(cards)}>
            ${cards.map((card, place) => drawTile(cardTerm(card, place)))}
          </div>
          <p class="answer">${this.#headline(found)}</p>
          ${found.fractions ? html`<p>${words.needsFractions}</p>` : ""}
          ${count ? html`<p class="muted">${words.whatIsDistinct}</p>` : ""}
          ${count ? html`<div class="row">${copyButton(text, () => this.#all.lines, words.copy(count))}</div>` : ""}
        </div>
        <div class="pane">
          ${
            count
              ? html`
                ${keyed(found, drawSolutions(solutions, words.solutions))}
                ${solutions.length < count ? this.#drawPager(found) : ""}`
              : html`<p class="twenty-four-none muted">${words.whyNone(printed(found.target))}</p>`
          }
        </div>
      </div>`;
  }

  #drawPager({ from, count, solutions }: TwentyFourSolutions): TemplateResult {
    const words = wordsIn(this.host.text);
    return html`
      <div class="row spread last-row">
        ${this.#place.draw(words.goTo, { from, total: count })}
        <span class="muted">${words.page(from + 1, from + solutions.length, count)}</span>
        ${pager(this.host.text, { from, size: PAGE, total: count }, (to) => this.#go(to))}
      </div>`;
  }
}
