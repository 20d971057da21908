// Two lists of calls with their values: those in progress, and those remembered.
import { html, nothing, type TemplateResult } from "lit-html";
import type { MemoTable } from "#wasm";
import { inlineMark } from "../kit/drawing/marks.js";
import type { Messages } from "../kit/messages/index.js";
import type { Returned, Step } from "../kit/step.js";
import type { Pane } from "./pane.js";
import { keepInView } from "./scrolling.js";

/** Empty for a call that returns nothing. */
type ValueText = (call: Returned) => string;

export function drawStack(step: Step, valueText: ValueText, text: Messages): Pane {
  const { stack, focus, event } = step;
  const waiting = stack.map(
    ({ id, call }) => html`<li aria-current=${id === focus.id ? "step" : nothing}><code>${call}</code></li>`,
  );
  // A call that has just returned, or was answered from the memo, is shown handing back its value.
  const hasLeft = event.kind === "return" || event.kind === "memo";
  const value = hasLeft && valueText(focus);
  const answered = html`
    <li class="left ${event.kind}" aria-current="step">
      <code>${focus.call}</code>${value ? html`<b>→ ${value}</b>` : nothing}
    </li>`;
  const rows = html`${waiting}${hasLeft ? answered : nothing}`;
  return drawCalls(step, text.watch.panels.stack, text.watch.depth(stack.length), rows);
}

export function drawMemo(
  memo: MemoTable | undefined,
  step: Step,
  valueText: ValueText,
  text: Messages,
): Pane {
  const { event, focus } = step;
  const row = (entry: Returned, hit: boolean) =>
    html`<li class="memo" aria-current=${hit ? "step" : nothing}>${hit ? inlineMark("remembered") : nothing}<code>${entry.call}</code><b>${valueText(entry)}</b></li>`;
  const latest = memo?.latest ?? [];
  // An entry that is hit may be older than those listed.
  const hitIsOlder = event.kind === "memo" && !latest.some(({ node }) => node === event.source);
  const rows = html`${latest.map((entry) => row(entry, entry.node === event.source))}${hitIsOlder ? row(focus, true) : nothing}`;
  return drawCalls(step, text.watch.memo, text.watch.entries(memo?.size ?? 0), rows);
}

function drawCalls(step: Step, title: string, summary: string, rows: TemplateResult): Pane {
  return {
    tools: html`<small>${summary}</small>`,
    body: html`<ol class="panel-body calls-list scrolls" tabindex="0" aria-label=${title} ${keepInView(step)}>${rows}</ol>`,
  };
}
