// Where the panels of a run go: one lane, or two side by side.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { drawPicture, inlineMark, type Meaning } from "../drawing/marks.js";
import type { Panel } from "../figure/options.js";
import { grouped } from "../messages/format.js";
import { drawCode } from "../panels/code.js";
import { drawComparison } from "../panels/comparison.js";
import { drawMemo, drawStack } from "../panels/stack.js";
import { TreePanel } from "../panels/tree.js";
import { drawControls } from "./controls.js";
import { toLine } from "./moves.js";
import type { Moment } from "./run.js";
import type { Watch } from "./watch.js";

const MEANINGS: Record<string, Meaning> = {
  prune: "pruned",
  cutoff: "pruned",
  solution: "solution",
  memo: "remembered",
};

export function drawWatch(watch: Watch, tools: TemplateResult | undefined): TemplateResult {
  const { lanes, session, host, player } = watch;
  const panes = lanes.map((lane, index) => lane.draw(session?.moments[index] as Moment));
  const names = watch.puzzle.words(host.text).strategies;
  const controls = drawControls(watch, tools);
  // Motion that cannot finish before the next step only smears.
  const hurried =
    (player.playing && host.options.speed > 5) || watch.scrubbedTo !== undefined ? "hurried" : "";
  if (!session || lanes.length < 2) {
    return html`<div class="lane ${hurried} ${lanes[0]?.groups ?? groupsOf(host.options.panels)}">${panes[0] ?? drawPlaceholder(host.options.panels)}${controls}</div>`;
  }
  return html`<div class="lanes ${hurried}">${session.runs.map(
    ({ strategy }, index) =>
      html`<div class="lane ${lanes[index]?.groups}" role="group" aria-label=${names[strategy] ?? strategy}><div class="lane-name"><i class="swatch lane-${index}"></i>${names[strategy]}</div>${panes[index]}</div>`,
  )}</div>${controls}${drawComparison(session.runs, names, host.text)}`;
}

/** Which of the three areas are filled, as class names. */
function groupsOf(panels: readonly Panel[]): string {
  const details = panels.some((panel) => panel === "code" || panel === "stack" || panel === "table");
  const groups = [
    panels.includes("board") && "has-board",
    panels.includes("tree") && "has-tree",
    details && "has-details",
  ].filter(Boolean);
  return `${groups.join(" ")} groups-${groups.length}`;
}

/** Holds the figure's place until it starts, so that the page does not jump. */
function drawPlaceholder(panels: Panel[]): TemplateResult {
  const groups = groupsOf(panels);
  return html`${["board", "tree", "details"].map((area) => (groups.includes(area) ? html`<div class="area-${area}"></div>` : nothing))}<div class="status"></div>`;
}

/** The panels of one run. */
export class Lane {
  groups = "";
  readonly #tree: TreePanel;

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

  draw(moment: Moment): TemplateResult {
    const { host, puzzle } = this.watch;
    const { text, options } = host;
    const { run, step, memo } = moment;
    const panels = this.#panelsFor(moment);
    this.groups = groupsOf(panels);
    const valueText = (value: number) => puzzle.valueMark?.(value, text) ?? grouped(value);
    const code = () =>
      drawCode({
        listing: `${puzzle.id}/${run.strategy}`,
        language: options.code,
        anchor: step.event.anchor,
        meaning: MEANINGS[step.event.kind] ?? "current",
        text,
        choose: (code) => host.set({ code }),
        runTo: (anchors) => this.watch.queue(toLine(this.index, anchors)),
      });
    const details = [
      panels.includes("code") ? code() : nothing,
      panels.includes("stack") ? drawStack(step, valueText, text) : nothing,
      panels.includes("table") ? drawMemo(memo, step, valueText, text) : nothing,
    ];
    const overview = () =>
      run.hasTree
        ? this.#tree.draw(moment, text, puzzle.valueMark && valueText)
        : html`<div class="area-tree" part="table">${puzzle.table && drawPicture(puzzle.table(step, text))}</div>`;

    return html`${keyed(
      run,
      html`${panels.includes("board") ? html`<div class="area-board" part="board">${drawPicture(puzzle.picture(step, text))}</div>` : nothing}
${panels.includes("tree") ? overview() : nothing}
${this.groups.includes("details") ? html`<div class="area-details">${details}</div>` : nothing}`,
    )}${this.#drawStatus(moment)}`;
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

  #drawStatus({ run, step }: Moment): TemplateResult {
    const { host, puzzle, notice } = this.watch;
    const { text } = host;
    const { status, last, counts: totals } = run.overview;
    const limit =
      step.step === last && (status === "step-limit" || status === "memo-limit") && text.watch.limits[status];
    const aside = [this.index === 0 && notice?.(text), limit].filter(Boolean).join(" ");
    // Each counter keeps the width of its final value.
    const counter = (name: keyof typeof totals) =>
      html`<span>${text.watch.counters[name]} <b .style=${`min-width:${grouped(totals[name]).length}ch`}>${grouped(step.counts[name])}</b></span>`;
    return html`<div class="status"><p class="sentence">${inlineMark(MEANINGS[step.event.kind] ?? "current")}<span><span part="sentence">${puzzle.sentence(step, text)}</span> <em>${aside}</em></span></p>
${run.hasTree ? html`<p class="counters" part="counters">${counter("nodes")}${counter("pruned")}${counter("solutions")}</p>` : nothing}</div>`;
  }
}
