// The hand, and a page of its distinct solutions with their working.

import { html, type TemplateResult } from "lit-html";
import type { TwentyFourSolutions } from "#wasm";
import { solve } from "../../engine/engine.js";
import { copyButton } from "../../kit/drawing/buttons.js";
import { keyed } from "../../kit/drawing/directives.js";
import { pager } from "../../kit/drawing/stages.js";
import type { Host, Stage } from "../../kit/stage.js";
import { cardTerm, drawTile, printed } from "./cards.js";
import { drawSolutions } from "./formula.js";
import { wordsIn } from "./words.js";

export const PAGE = 20;

export class Solve implements Stage {
  #found: TwentyFourSolutions | undefined;

  constructor(private readonly host: Host) {}

  async update(signal: AbortSignal): Promise<void> {
    const { host } = this;
    const input = { ...host.input(), from: host.attribute("from"), limit: PAGE };
    const found = await solve(signal, "twentyFourSolutions", input, "");
    if (this.#found) host.announce(this.#headline(found));
    this.#found = found;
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
    const lines = () => solutions.map(({ text }) => `${text}\n`).join("");
    return html`
      <div class="split">
        <div class="pane">
          <div class="twenty-four-hand" role="img" aria-label=${words.hand(cards)}>
            ${cards.map((card, place) => drawTile(cardTerm(card, place)))}
          </div>
          <p class="answer">${this.#headline(found)}</p>
          ${found.fractions ? html`<p>${words.needsFractions}</p>` : ""}
          ${count ? html`<p class="muted">${words.whatIsDistinct}</p>` : ""}
        </div>
        <div class="pane">
          ${
            count
              ? html`
                ${keyed(found, drawSolutions(solutions, words.solutions))}
                <div class="row spread">${this.#drawPager(found)}${copyButton(text, lines)}</div>`
              : html`<p class="twenty-four-none muted">${words.whyNone(printed(found.target))}</p>`
          }
        </div>
      </div>`;
  }

  #drawPager({ from, count, solutions }: TwentyFourSolutions): TemplateResult {
    const words = wordsIn(this.host.text);
    const end = from + solutions.length;
    if (solutions.length === count) return html`<span></span>`;
    const go = (to: bigint) => this.host.set({ from: to ? String(to) : undefined });
    return html`
      <span>${words.page(from + 1, end, count)}</span>
      ${pager(this.host.text, { from, size: PAGE, total: count }, go)}`;
  }
}
