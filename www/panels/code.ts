// The listing, with its current line lit.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { copyButton, menu } from "../kit/drawing/buttons.js";
import type { Meaning } from "../kit/drawing/marks.js";
import type { Messages } from "../kit/messages/index.js";
import { CODE_LANGUAGES, type CodeLanguage, type Line, tokensOf } from "./listing.js";
import { keepInView } from "./scrolling.js";

interface CodePanel {
  lines: Line[];
  language: CodeLanguage;
  /** The name of a parameter that the listing does not follow. */
  unheeded: string | undefined;
  anchor: string;
  meaning: Meaning;
  text: Messages;
  choose(language: string): void;
  runTo(anchors: string[]): void;
}

export function drawCode(panel: CodePanel): TemplateResult {
  const { lines, language, unheeded, anchor, meaning, text } = panel;
  const languages = Object.entries(CODE_LANGUAGES).map(([id, [name]]): [string, string] => [id, name]);
  const source = () => lines.reduce((source, { code }) => `${source}${code}\n`, "");
  const body = () => html`
    <div class="panel-body listing ${meaning}" ${ref((body) => keepInView(body))}>
      ${lines.map((line, index) => drawLine(panel, line, lines.slice(index)))}
    </div>`;
  return html`
    <div class="panel code" part="code">
      <div class="panel-head">
        <span>${text.watch.code}</span>
        ${menu(text.watch.codeLanguage, languages, language, panel.choose)}${copyButton(text, source)}
      </div>
      ${unheeded ? html`<p class="listing-note">${text.watch.unheeded(unheeded)}</p>` : nothing}
      ${guard([lines, anchor, text], body)}
    </div>`;
}

function drawLine({ anchor, text, runTo }: CodePanel, line: Line, fromHere: Line[]): TemplateResult {
  const tokens = guard([line.code], () =>
    tokensOf(line.code).map(({ kind, text }) => (kind ? html`<span class=${kind}>${text}</span>` : text)),
  );
  if (line.anchors.length) {
    return html`<button class="line" title=${text.watch.runToLine}
      aria-current=${line.anchors.includes(anchor) ? "step" : nothing} @click=${() => runTo(line.anchors)}>${tokens}</button>`;
  }
  // As in a debugger, a line that is no step of its own stands for the next one that is.
  const next = fromHere.find(({ anchors }) => anchors.length);
  return html`<div class="line" @click=${() => next && getSelection()?.type !== "Range" && runTo(next.anchors)}>${tokens}</div>`;
}
