// The answers found so far. Each leads to its step.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { grouped } from "../base/format.js";
import { iconButton } from "../kit/drawing/buttons.js";
import { inlineMark } from "../kit/drawing/marks.js";
import type { Messages } from "../kit/messages/index.js";
import type { Answers } from "../kit/step.js";
import type { Moment } from "./moment.js";
import type { Pane } from "./pane.js";
import { PAGE_SIZE, type ResultPage } from "./result-pages.js";
import { keepInView } from "./scrolling.js";
import { type WrittenAnswer, writeAnswers } from "./written-answers.js";

export interface ResultActions {
  /** Goes to the step that finds an answer. */
  goTo(number: number): void;
  /** Shows the page that has it, and stays on this step. */
  turnTo(number: number): void;
}

export function drawResults(
  { run, step, results }: Moment,
  answers: Answers,
  actions: ResultActions,
  text: Messages,
): Pane {
  const words = text.results;
  const soFar = step.counts.solutions;
  const unlisted = answers.unlisted?.(step) ?? 0;
  const hasNone = run.overview.status === "complete" && !run.overview.counts.solutions;
  const current = step.event.kind === "solution" ? soFar : undefined;

  const drawAnswer = ({ number, written, repeat }: WrittenAnswer) => html`
    <li class=${number === results?.inView ? "in-view" : nothing}>
      <button class="${repeat ? "repeat" : ""} ${number > soFar ? "later" : ""}"
        aria-current=${number === current ? "step" : nothing}
        title=${number > soFar ? words.foundLater : nothing} @click=${() => actions.goTo(number)}>
        <small>#${grouped(number)}</small> <code>${written}</code>
        ${repeat ? html`<em>${inlineMark("remembered")}${words.repeat}</em>` : nothing}
      </button>
    </li>`;
  const drawList = (page: ResultPage) => html`
    <ol class="results panel-body scrolls" aria-label=${words.list} ${keepInView(page.inView, [".in-view"])}>
      ${writeAnswers(page.solutions, answers, text).map(drawAnswer)}
    </ol>
    ${page.reach > PAGE_SIZE ? drawPager(page, actions, text) : nothing}`;

  // Most steps change none of these.
  const list = results?.reach
    ? guard([run, text, soFar, current, results.reach, results.inView], () => drawList(results))
    : drawNote(hasNone ? words.never(step.result !== undefined) : words.notYet);
  return {
    body: html`${list}${unlisted ? html`<p class="results-aside">${inlineMark("remembered")}${words.unlisted(unlisted)}</p>` : nothing}`,
    tools: html`<small>${words.found(soFar)}</small>`,
  };
}

/** For a search that lists nothing and only works out a value, which its last `sentence` gives. */
export function drawOutcome(sentence: string | undefined, toEnd: () => void, text: Messages): Pane {
  const toCome = html`${text.results.onlyValue} <button @click=${toEnd}>${text.results.showValue}</button>`;
  return { body: drawNote(sentence ?? toCome) };
}

function drawNote(note: TemplateResult | string): TemplateResult {
  return html`<p class="results-note">${note}</p>`;
}

function drawPager(
  { solutions, reach, inView }: ResultPage,
  actions: ResultActions,
  text: Messages,
): TemplateResult {
  const words = text.results;
  const first = solutions[0]?.number ?? 1;
  const next = first + PAGE_SIZE;
  const goToTyped = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    const isListed =
      Number.isInteger(field.valueAsNumber) && field.valueAsNumber >= 1 && field.valueAsNumber <= reach;
    field.setCustomValidity(isListed ? "" : words.noSuchAnswer(reach));
    if (field.reportValidity()) actions.goTo(field.valueAsNumber);
  };
  return html`
    <div class="results-pager">
      ${iconButton("back", words.earlier, () => actions.turnTo(first - 1), { disabled: first === 1 })}
      <input type="number" min="1" max=${reach} aria-label=${words.goTo} title=${words.goTo} .value=${live(String(inView))} @change=${goToTyped}>
      <span>${words.outOf(reach)}</span>
      ${iconButton("forward", words.later, () => actions.turnTo(next), { disabled: next > reach })}
    </div>`;
}
