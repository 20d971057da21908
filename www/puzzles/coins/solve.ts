// The count, and the ways themselves as piles of coins, a page at a time.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Refusal } from "#wasm";
import { grouped } from "../../base/format.js";
import { solve } from "../../engine/engine.js";
import { explain, isRefusal } from "../../engine/refusal.js";
import { copyButton } from "../../kit/drawing/buttons.js";
import { lastPage, pager } from "../../kit/drawing/stages.js";
import { PlaceField } from "../../kit/lists/place-field.js";
import { split } from "../../kit/lists/split.js";
import { magnitude, shortNumber } from "../../kit/lists/writing.js";
import type { Host, Stage } from "../../kit/stage.js";
import { pile, THICKNESS, TILT } from "./pile.js";
import { wordsIn } from "./words.js";

const PAGE = 12n;
const USUAL_MODULUS = 1_000_000_007n;
/** A taller pile is drawn at this height; its label has the true count. */
const TALLEST = 10;

interface Result {
  count: bigint;
  modulus: bigint;
  amount: bigint;
  coins: number[];
  from: bigint;
  /** The page's counts of each coin, way after way; or why these ways cannot be listed. */
  ways: Uint32Array | Refusal;
}

export class CoinsSolve implements Stage {
  #result: Result | undefined;
  /** The latest count, which may have taken seconds. */
  #counted: { question: string; count: bigint } | undefined;
  readonly #place: PlaceField;

  constructor(private readonly host: Host) {
    this.#place = new PlaceField(host, (from) => this.#go(from));
  }

  async update(signal: AbortSignal, changed: ReadonlySet<string>): Promise<void> {
    const input = this.host.input();
    const place = this.host.attribute("from")?.trim() || "0";
    const [amount, coins, , modulus = USUAL_MODULUS] = await solve(signal, "coinsRead", input);
    const asked = await solve(signal, "readPlace", "from", place);
    const onlyPaged = changed.size === 1 && changed.has("from");
    const count = await this.#count(signal, amount, coins);
    const from = asked < count ? asked : lastPage(PAGE, count);
    const ways = await solve(signal, "coinsList", { amount, coins, from, limit: PAGE }).then(
      ([, counts]) => counts,
      (thrown) => (isRefusal(thrown) ? thrown : Promise.reject(thrown)),
    );
    this.#result = { count, modulus, amount, coins: [...coins], from, ways };
    const words = wordsIn(this.host.text);
    this.host.announce(onlyPaged ? words.pageFrom(brief(from + 1n)) : words.ways(count));
  }

  async read(signal: AbortSignal, input: object): Promise<unknown> {
    const [amount, coins] = await solve(signal, "coinsRead", input);
    // Only counting tells whether a new amount is too much work for its coins.
    if (JSON.stringify(input) !== JSON.stringify(this.host.input())) await this.#count(signal, amount, coins);
    return [String(amount), ...coins];
  }

  dispose(): void {
    this.#place.clear();
  }

  async #count(signal: AbortSignal, amount: bigint, coins: Uint32Array): Promise<bigint> {
    const question = `${amount} ${coins}`;
    if (this.#counted?.question !== question)
      this.#counted = { question, count: await solve(signal, "coinsCount", { amount, coins }) };
    return this.#counted.count;
  }

  #go(from: bigint): void {
    this.host.set({ from: from ? String(from) : undefined });
  }

  render(): TemplateResult {
    const result = this.#result;
    if (!result) return html`<div class="split coins-waiting"></div>`;
    return html`
      <div class="split">
        <div class="pane">${this.#drawCount(result)}</div>
        <div class="pane">${this.#drawWays(result)}</div>
      </div>`;
  }

  #drawCount({ amount, coins, count, modulus }: Result): TemplateResult {
    const { text } = this.host;
    const words = wordsIn(text);
    const [digits, rough] = [String(count).length, magnitude(count)];
    const shown = coins.length > 20 ? [...coins.slice(0, 10), "…", ...coins.slice(-2)] : coins;
    const exact = rough
      ? html`
          <p class="answer">${words.about(rough)}</p>
          <p class="scrolls coins-digits" tabindex="0" role="group" aria-label=${words.digits(digits)}>${grouped(count).replaceAll(",", " ")}</p>`
      : html`<p class="answer">${words.ways(count)}</p>`;
    return html`
      <p class="muted">${words.problem(brief(amount), shown)}</p>
      ${exact}
      <div class="row">
        ${copyButton(text, () => String(count), words.copyCount)}
        <span class="muted">${rough ? words.digits(digits) : nothing}</span>
      </div>
      <p class="coins-remainder"><span class="muted">${words.modulo(modulus)}</span><b>${grouped(count % modulus)}</b></p>`;
  }

  #drawWays({ coins, count, from, ways }: Result): TemplateResult {
    const { host } = this;
    const words = wordsIn(host.text);
    if (isRefusal(ways)) {
      return html`<p class="muted coins-note">${words.notListed} ${explain(host.text.faults, ways, words.parameters.amount)}</p>`;
    }
    if (count === 0n) return html`<p class="muted coins-note">${words.impossible}</p>`;

    const items = split(coins.length, ways).map(
      (way, index) =>
        html`<li><span class="muted">${shortNumber(from + BigInt(index + 1))}</span>${drawWay(way, coins) ?? words.noCoins}</li>`,
    );
    const paging = html`
      <div class="row spread">
        ${this.#place.draw(words.parameters.from, { from, total: count })}
        ${pager(host.text, { from, size: PAGE, total: count }, (to) => this.#go(to))}
      </div>`;
    return html`
      ${count > PAGE || from ? paging : nothing}
      <ol class="scrolls coins-ways" tabindex="0" aria-label=${words.list}>${items}</ol>`;
  }
}

function drawWay(way: number[], coins: number[]): TemplateResult | undefined {
  const height = TALLEST * THICKNESS + TILT + 1;
  const piles = coins.flatMap((value, kind) => {
    const count = way[kind] ?? 0;
    if (!count) return [];
    return html`
      <span role="img" aria-label="${count} × ${value}">
        <svg viewBox="-23 -${height} 46 ${height + TILT + 1}">${pile(value, kind, Math.min(count, TALLEST))}</svg>
        ×${grouped(count)}
      </span>`;
  });
  return piles.length ? html`<div>${piles}</div>` : undefined;
}

function brief(value: bigint): string {
  return magnitude(value) ?? grouped(value);
}
