// What a step did, in a sentence, and the work so far.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { grouped } from "../base/format.js";
import { inlineMark, type Meaning } from "../kit/drawing/marks.js";
import type { Counter, Step } from "../kit/step.js";
import type { Moment } from "../panels/moment.js";
import type { WatchState } from "./state.js";

const MEANINGS: Record<string, Meaning> = {
  prune: "pruned",
  cutoff: "pruned",
  solution: "solution",
  memo: "remembered",
};

/** With their marks, the counters are also a key to the tree. */
const COUNTERS: Record<Counter, Meaning> = { nodes: "current", pruned: "pruned", solutions: "solution" };

export function meaningOf({ event }: Step): Meaning {
  return MEANINGS[event.kind] ?? "current";
}

export function drawStatus(watch: WatchState, { run, step }: Moment, isFirst: boolean): TemplateResult {
  const { host, watchable, notice } = watch;
  const { text } = host;
  const { status, last, counts: totals } = run.overview;
  const limit =
    step.step === last && (status === "step-limit" || status === "memo-limit") && text.watch.limits[status];
  const aside = [isFirst && notice?.(text), limit].filter(Boolean).join(" ");
  // Each counter keeps the width of its final value.
  const counter = (name: Counter) => html`
    <span>
      ${inlineMark(COUNTERS[name])}${text.watch.counters[name]}
      <b .style=${`min-width:${grouped(totals[name]).length}ch`}>${grouped(step.counts[name])}</b>
    </span>`;
  const counters = watchable.counters ?? (Object.keys(COUNTERS) as Counter[]);
  // Unseen copies of the author's sentences keep room for the longest, so that nothing moves when it comes.
  const { sentences } = host.options;
  const room = guard([sentences], () =>
    [...sentences.values()].map((words) => html`<i data-room=${words}></i>`),
  );
  return html`
    <div class="status">
      <p class="sentence" part="sentence">${inlineMark(meaningOf(step))}<span class="words"><span>${watchable.sentence(step, text)}</span>${room}</span></p>
      ${aside ? html`<em class="aside">${aside}</em>` : nothing}
      ${run.hasTree ? html`<p class="counters" part="counters">${counters.map(counter)}</p>` : nothing}
    </div>`;
}

export const BLANK_STATUS = html`<div class="status"><p class="sentence"></p><p class="counters"></p></div>`;
