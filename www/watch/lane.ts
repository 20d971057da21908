// The panels of one run, and its status line.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { drawPicture, inlineMark, type Meaning } from "../drawing/marks.js";
import type { Panel } from "../figure/options.js";
import { grouped } from "../messages/format.js";
import { drawCode } from "../panels/code.js";
import { type CodeLanguage, type Line, linesOf } from "../panels/listing.js";
import { drawMemo, drawStack } from "../panels/stack.js";
import { TreePanel } from "../panels/tree.js";
import { toLine } from "./moves.js";
import type { Moment } from "./run.js";
import type { Watch } from "./watch.js";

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
  readonly #listings: Partial<Record<CodeLanguage, Line[]>> = {};

  constructor(
    private readonly watch: Watch,
    private readonly index: number,
  ) {
    this.#tree = new TreePanel({
      redraw: () => watch.host.redraw(),
      goTo: (step) => watch.jump(step),
      refold: () => watch.go((session) => ({ step: session.step })),
    });
  }

  draw(moment: Moment): { areas: Area[]; content: TemplateResult } {
    const { host, puzzle } = this.watch;
    const { text } = host;
    const { run, step, memo } = moment;
    const panels = this.#panelsFor(moment);
    const valueText = (value: number) => puzzle.valueMark?.(value, text) ?? grouped(value);
    const draw = {
      board: () =>
        html`<div class="area-board" part="board">${drawPicture(puzzle.picture(step, text))}</div>`,
      tree: () =>
        run.hasTree
          ? this.#tree.draw(moment, text, puzzle.valueMark && valueText)
          : html`<div class="area-tree" part="table">${puzzle.table && drawPicture(puzzle.table(step, text))}</div>`,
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
    const asked = this.watch.host.options.panels;
    // A run without a tree has no stack either, and its table takes the tree's place.
    const panels = run.hasTree
      ? asked.filter((panel) => panel !== "table" || run.overview.remembers)
      : asked.filter((panel) => panel !== "stack").map((panel) => (panel === "table" ? "tree" : panel));
    return panels.length ? panels : ["board"];
  }

  #drawCode({ run, step }: Moment): TemplateResult {
    const { host, puzzle } = this.watch;
    const { input, unheeded } = puzzle.listed((step.stack[0] ?? step.focus).scene, run.strategy);
    const language = host.options.code;
    this.#listings[language] ??= linesOf({ puzzle: puzzle.id, strategy: run.strategy, language, input });
    return drawCode({
      lines: this.#listings[language],
      language,
      unheeded: unheeded && puzzle.words(host.text).parameters[unheeded],
      anchor: step.event.anchor,
      meaning: MEANINGS[step.event.kind] ?? "current",
      text: host.text,
      choose: (code) => host.set({ code }),
      runTo: (anchors) => this.watch.queue(toLine(this.index, anchors)),
    });
  }

  #drawStatus({ run, step }: Moment): TemplateResult {
    const { host, puzzle, notice } = this.watch;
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
    const counters = html`<p class="counters" part="counters">${(puzzle.counters ?? COUNTERS).map(counter)}</p>`;
    return html`
      <div class="status">
        <p class="sentence">
          ${inlineMark(MEANINGS[step.event.kind] ?? "current")}
          <span><span part="sentence">${puzzle.sentence(step, text)}</span> <em>${aside}</em></span>
        </p>
        ${run.hasTree ? counters : nothing}
      </div>`;
  }
}
