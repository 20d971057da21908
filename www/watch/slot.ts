// A panel in its box, under its heading or among its neighbours' tabs.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "../kit/drawing/directives.js";
import type { Panel } from "../panels/names.js";
import type { Pane } from "../panels/pane.js";
import type { Slot } from "./arrangement.js";
import { onHiding } from "./hiding.js";

export interface SlotView {
  slot: Slot;
  /** Those of them that the author's style does not hide. */
  tabs: Panel[];
  front: Panel;
  /** Absent until its step has been fetched. */
  pane: Pane | undefined;
  nameOf(panel: Panel): { heading: string; tab: string };
  choose(panel: Panel): void;
  noteHiding(panel: Panel, isHidden: boolean): void;
}

/** The part is the whole box, so an author who hides it is left with no strip. */
export function drawSlot(view: SlotView): TemplateResult {
  const { slot, tabs, front, pane } = view;
  const watching = (panel: Panel) => onHiding((isHidden) => view.noteHiding(panel, isHidden));
  const isTabbed = slot.length > 1;
  const { heading } = view.nameOf(front);
  const head = html`
    <span class="panel-title">${heading}</span>
    <span class="panel-tools">${pane?.tools}</span>`;
  const panel = html`
    <div class="panel shows-${front}" part=${front} role=${isTabbed ? "tabpanel" : nothing}
      aria-label=${isTabbed ? heading : nothing} ${watching(front)}>
      ${front === "board" ? nothing : head}
      <div class="panel-content">${pane?.body}</div>
    </div>`;
  if (!isTabbed) return html`${keyed(front, panel)}`;
  // Each tab has its panel and its part, but only the one in front is worth the work of filling.
  const behind = slot.map((each) =>
    each === front ? nothing : html`<div class="behind" part=${each} ${watching(each)}></div>`,
  );
  return html`<div class="tabbed tabs-${tabs.length}">${drawTabs(view)}${keyed(front, panel)}${behind}</div>`;
}

function drawTabs({ tabs, front, nameOf, choose }: SlotView): TemplateResult {
  const move = (event: KeyboardEvent) => {
    const here = tabs.indexOf(front);
    const index = { ArrowLeft: here - 1, ArrowRight: (here + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (index === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    [...(event.currentTarget as Element).querySelectorAll("button")].at(index)?.focus();
    choose(tabs.at(index) ?? front);
  };
  // After a click the arrows should go on stepping the search, so only the keyboard keeps focus on a tab.
  const handBackFocus = ({ detail: clicks, currentTarget }: MouseEvent) => {
    if (clicks) (currentTarget as Element).closest<HTMLElement>(".frame")?.focus({ preventScroll: true });
  };
  const buttons = tabs.map(
    (panel) => html`
      <button role="tab" aria-selected=${panel === front} tabindex=${panel === front ? 0 : -1}
        @click=${() => choose(panel)}>${nameOf(panel).tab}</button>`,
  );
  return html`<div role="tablist" @keydown=${move} @click=${handBackFocus}>${buttons}</div>`;
}
