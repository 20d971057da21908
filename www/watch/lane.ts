// The panels of one run, and its status line.
import { html, nothing, type TemplateResult } from "lit-html";
import { grouped } from "../base/format.js";
import { keyed } from "../kit/drawing/directives.js";
import { drawPicture, inlineMark, type Meaning } from "../kit/drawing/marks.js";
import { drawCode } from "../panels/code.js";
import type { CodeLanguage } from "../panels/listing.js";
import type { Moment } from "../panels/moment.js";
import type { Panel } from "../panels/names.js";
import { drawMemo, drawStack } from "../panels/stack.js";
import { TreePanel } from "../panels/tree.js";
import { toLine } from "./moves.js";
import type { WatchState } from "./state.js";
import type { Listing } from "./watchable.js";

const MEANINGS: Record<string, Meaning> = {
  prune: "pruned",
  cutoff: "pruned",
  solution: "solution",
  memo: "remembered",
};

const COUNTERS = ["nodes", "pruned", "solutions"] as const;

export type Area = "board" | "tree" | "details";

/** The areas of a lane that these panels fill. */
export function areasOf(panels: readonly Panel[]): Area[] {
  const filled = panels.map((panel) => (panel === "board" || panel === "tree" ? panel : "details"));
  return (["board", "tree", "details"] as const).filter((area) => filled.includes(area));
}

export class Lane {
  readonly #tree: TreePanel;
  /** A lane lasts for one run, so its listings never change. */
  readonly #listings: Partial<Record<CodeLanguage, Listing>> = {};

  constructor(
    private readonly watch: WatchState,
    private readonly index: number,
  ) {
    this.#tree = new TreePanel({
      redraw: () => watch.host.redraw(),
      goTo: (step) => watch.jump(step),
      isPlaying: () => watch.player.playing,
      refold: () => watch.go((session) => ({ step: session.step })),
    });
  }

  draw(moment: Moment): { areas: Area[]; content: TemplateResult } {
    const { host, watchable } = this.watch;
    const { text } = host;
    const { run, step, memo } = moment;
    const panels = this.#panelsFor(moment);
    const valueText = (value: number) => watchable.valueMark?.(value, text) ?? grouped(value);
    const draw = {
      board: () =>
        html`<div class="area-board" part="board">${watchable.picture && drawPicture(watchable.picture(step, text))}</div>`,
      tree: () =>
        run.hasTree
          ? this.#tree.draw(moment, text, watchable.valueMark && valueText)
          : html`<div class="area-tree" part="table">${watchable.table && drawPicture(watchable.table(step, text))}</div>`,
      details: () => html`
        <div class="area-details">
          ${panels.includes("code") ? this.#drawCode(moment) : nothing}
          ${panels.includes("stack") ? drawStack(step, valueText, text) : nothing}
          ${panels.includes("table") ? drawMemo(memo, step, valueText, text) : nothing}
        </div>`,
    };
    const areas = areasOf(panels);
    // Keyed, so that nothing animates from one search's picture into another's.
    return {
      areas,
      content: html`${keyed(
        run,
        areas.map((area) => draw[area]()),
      )}${this.#drawStatus(moment)}`,
    };
  }

  dispose(): void {
    this.#tree.dispose();
  }

  /** The panels asked for that this run can fill. */
  #panelsFor({ run }: Moment): Panel[] {
    const asked = this.watch.panels;
    // A run without a tree has no stack either, and its table takes the tree's place.
    const panels = run.hasTree
      ? asked.filter((panel) => panel !== "table" || run.overview.remembers)
      : asked.filter((panel) => panel !== "stack").map((panel) => (panel === "table" ? "tree" : panel));
    return panels.length ? panels : [this.watch.watchable.picture ? "board" : "tree"];
  }

  #drawCode({ step }: Moment): TemplateResult {
    const { host, watchable } = this.watch;
    const language = host.options.code;
    this.#listings[language] ??= watchable.listing(step, language);
    const { lines, unheeded } = this.#listings[language];
    return drawCode({
      lines,
      language,
      unheeded: unheeded?.(host.text),
      anchor: step.event.anchor,
      meaning: MEANINGS[step.event.kind] ?? "current",
      text: host.text,
      choose: (code) => host.set({ code }),
      runTo: (anchors) => this.watch.queue(toLine(this.index, anchors)),
    });
  }

  #drawStatus({ run, step }: Moment): TemplateResult {
    const { host, watchable, notice } = this.watch;
    const { text } = host;
    const { status, last, counts: totals } = run.overview;
    const limit =
      step.step === last && (status === "step-limit" || status === "memo-limit") && text.watch.limits[status];
    const aside = [this.index === 0 && notice?.(text), limit].filter(Boolean).join(" ");
    // Each counter keeps the width of its final value.
    const counter = (name: keyof typeof totals) => html`
      <span>
        ${text.watch.counters[name]}
        <b .style=${`min-width:${grouped(totals[name]).length}ch`}>${grouped(step.counts[name])}</b>
      </span>`;
    const counters = html`<p class="counters" part="counters">${(watchable.counters ?? COUNTERS).map(counter)}</p>`;
    return html`
      <div class="status">
        <p class="sentence">
          ${inlineMark(MEANINGS[step.event.kind] ?? "current")}
          <span><span part="sentence">${watchable.sentence(step, text)}</span> <em>${aside}</em></span>
        </p>
        ${run.hasTree ? counters : nothing}
      </div>`;
  }
}
