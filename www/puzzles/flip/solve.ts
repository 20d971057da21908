// The row with its winning moves marked, and why they win. A long row is shown a page at a time.

import { html, nothing, type TemplateResult } from "lit-html";
import { clamp } from "../../base/clamp.js";
import { solve } from "../../engine/engine.js";
import { iconButton } from "../../kit/drawing/buttons.js";
import { inlineMark } from "../../kit/drawing/marks.js";
import { pager } from "../../kit/drawing/stages.js";
import { PlaceField } from "../../kit/lists/place-field.js";
import type { Host, Stage } from "../../kit/stage.js";
import { inlineTile, sizeClass } from "./tile.js";
import { wordsIn } from "./words.js";

const PAGE = 64;
/** With more runs than this, the sum leaves out values that cancel. */
const MAX_TERMS = 12;

interface Result {
  row: string;
  /** The Grundy value of a run of each length. */
  values: Uint8Array;
  total: number;
  winning: Uint32Array;
  runs: number;
  terms: number[];
  /** The first sign of the page. */
  first: number;
  /** Which of the winning moves is explained. */
  chosen: number;
}

export class FlipSolve implements Stage {
  #result: Result | undefined;
  readonly #place: PlaceField;

  constructor(private readonly host: Host) {
    this.#place = new PlaceField(host, (place) => this.#go(this.#result?.winning[Number(place)]));
  }

  async update(signal: AbortSignal): Promise<void> {
    const input = { ...this.host.input(), from: this.host.attribute("from")?.trim() || undefined };
    const [row, values, total, winning, asked] = await solve(signal, "flipAnalyse", input);
    const from = clamp(asked ?? winning[0] ?? 0, 0, row.length - 1);
    const next = winning.findIndex((move) => move >= from);
    const all = (row.match(/\++/g) ?? []).map((run) => values[run.length] ?? 0);
    const isUnpaired = (value: number) => all.filter((other) => other === value).length % 2;
    const terms = all.length > MAX_TERMS ? [...new Set(all)].filter(isUnpaired) : all;
    const chosen = next < 0 ? winning.length - 1 : next;
    this.#result = {
      row,
      values,
      total,
      winning,
      runs: all.length,
      terms,
      first: from - (from % PAGE),
      chosen,
    };
    this.host.announce(`${wordsIn(this.host.text).done(total > 0)} ${this.#explainMove(this.#result)}`);
  }

  async read(signal: AbortSignal, input: object): Promise<unknown> {
    const [row] = await solve(signal, "flipAnalyse", input);
    return row;
  }

  dispose(): void {
    this.#place.clear();
  }

  render(): TemplateResult {
    const result = this.#result;
    return html`
      <div class="split flip-split">
        <div class="pane">${result ? this.#drawRow(result) : nothing}</div>
        <div class="pane">${result ? this.#drawReasons(result) : nothing}</div>
      </div>`;
  }

  #go(from: number | bigint | undefined): void {
    this.host.set({ from: String(from) });
  }

  #drawRow({ row, values, total, winning, first, chosen }: Result): TemplateResult {
    const words = wordsIn(this.host.text);
    const signs = row.slice(first, first + PAGE);
    const moves = [...winning.filter((move) => move >= first && move < first + PAGE)];
    const drawSign = (sign: string, place: number) => {
      const index = first + place;
      const wins = moves.includes(index);
      const isChosen = [0, 1].includes(index - (winning[chosen] ?? -2));
      const opensRun = sign === "+" && signs[place - 1] !== "+";
      return html`
        <div class="flip-cell ${wins ? "flip-winning" : ""}" @click=${() => wins && this.#go(index)}>
          <small>${index < 1000 || index % 4 === 0 ? index : nothing}</small>
          ${inlineTile(sign, isChosen ? "flip-hinted" : "")}${wins ? inlineMark("solution") : nothing}
          <b class=${sign === "+" ? "flip-run" : ""}>${opensRun ? values[runAround(row, index).length] : nothing}</b>
        </div>`;
    };
    const paging = html`
      <div class="row spread">
        <span>${words.signs(first, first + signs.length - 1, row.length)}</span>
        ${pager(this.host.text, { from: first, size: PAGE, total: row.length }, (from) => this.#go(from))}
      </div>`;
    return html`
      <p class="answer">${words.winner(total > 0)}</p>
      ${row.length > PAGE ? paging : nothing}
      <div class="scrolls flip-row ${sizeClass(row.length)}" tabindex="0" role="img" aria-label=${words.marked(signs, moves)}>
        ${[...signs].map(drawSign)}
      </div>
      <p class="muted">${signs.includes("+") ? words.legend : nothing} ${winning.length ? words.starLegend : nothing}</p>`;
  }

  #drawReasons(result: Result): TemplateResult {
    const { row, total, winning, runs, terms, chosen } = result;
    const words = wordsIn(this.host.text);
    const move = html`
      <div class="row spread flip-section">
        <b>${words.winningMove(chosen + 1, winning.length)}</b>
        <span>
          ${iconButton("back", words.previousMove, () => this.#go(winning[chosen - 1]), { disabled: chosen === 0 })}
          ${iconButton("forward", words.nextMove, () => this.#go(winning[chosen + 1]), { disabled: chosen === winning.length - 1 })}
        </span>
      </div>
      <p>${this.#explainMove(result)}</p>
      ${row.length > PAGE && winning.length > 1 ? html`<div class="last-row">${this.#place.draw(words.goTo, { from: chosen, total: winning.length })}</div>` : nothing}`;
    return html`
      <p>${words.theory}</p>
      <p>${runs > MAX_TERMS ? words.cancelling(runs) : words.runs(runs)}</p>
      <p class="flip-sum">${terms.length > 1 ? `${terms.join(" ⊕ ")} = ` : nothing}<b>${total}</b></p>
      <p>${total ? words.notZero : words.zero}</p>
      ${winning.length ? move : nothing}`;
  }

  #explainMove({ row, values, total, winning, chosen }: Result): string {
    const index = winning[chosen];
    if (index === undefined) return "";
    const { start, length } = runAround(row, index);
    const [left, right] = [index - start, start + length - index - 2];
    const [before = 0, ...after] = [length, left, right].map((run) => values[run]);
    return wordsIn(this.host.text).split(index, length, left, right, [total ^ before, ...after].join(" ⊕ "));
  }
}

function runAround(row: string, index: number): { start: number; length: number } {
  const start = row.lastIndexOf("-", index) + 1;
  const end = row.indexOf("-", index);
  return { start, length: (end < 0 ? row.length : end) - start };
}
