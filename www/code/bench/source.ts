// The program as plain text, for when there is neither a run to watch nor an editor.
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import type { Messages } from "../../kit/messages/index.js";
import { LIMITS } from "../recording.js";
import { wordsIn } from "./words.js";

const MOST_LINES = 5000;

export function drawSource(source: string, flagged: number[], text: Messages): TemplateResult {
  const draw = () => {
    const lines = source.slice(0, LIMITS.source).split(/\r\n?|\n/, MOST_LINES);
    const drawLine = (code: string, index: number) =>
      html`<div class="line ${flagged.includes(index + 1) ? "flagged" : ""}">${code}</div>`;
    return html`
      <div class="panel-body listing numbered code-source scrolls" role="group" tabindex="0"
        aria-label=${wordsIn(text).parameters.source} ${ref((box) => queueMicrotask(() => showFlag(box)))}>
        ${lines.map(drawLine)}
      </div>`;
  };
  return html`${guard([source, flagged, text], draw)}`;
}

/** `scrollIntoView` would move the host's page too. */
function showFlag(box: Element | undefined): void {
  const line = box?.querySelector<HTMLElement>(".flagged");
  if (box && line) box.scrollTop = line.offsetTop - box.clientHeight / 2;
}
