// A program's variables, with what the latest step changed marked.
import { html, nothing, type TemplateResult } from "lit-html";
import type { CodeLanguage } from "../kit/listing.js";
import type { Messages } from "../kit/messages/index.js";
import type { Value, Variable } from "../kit/value.js";
import { isCollection } from "../kit/value-text.js";
import { type Piece, piecesOf } from "./changes.js";
import type { Pane } from "./pane.js";
import { keepInView } from "./scrolling.js";

/** The characters that fit a cell of the grid in variables.css. */
const CELL = 15;
/** Cutting a piece as short as this would save nothing. */
const UNCUT = 4;

/** `before` is absent at the first step, where nothing is marked. */
export function drawVariables(
  variables: Variable[],
  before: Variable[] | undefined,
  language: CodeLanguage,
  text: Messages,
): Pane {
  const earlier = new Map((before ?? variables).map(({ name, value }) => [name, value]));
  const rows = variables.map(({ name, value }) => ({
    name,
    value,
    pieces: piecesOf(value, earlier.get(name), language),
  }));
  // A redraw that changes nothing leaves the reader's scrolling alone.
  const shown = JSON.stringify(rows.map(({ pieces }) => pieces));
  return {
    body: html`
      <div class="panel-body variables" tabindex="0" role="group" aria-label=${text.watch.panels.variables}
        ${keepInView(shown, [".changed"])}>
        <dl>${rows.map(({ name, value, pieces }) => drawRow(name, value, pieces, text))}</dl>
      </div>`,
  };
}

function drawRow(name: string, value: Value, pieces: Piece[], text: Messages): TemplateResult {
  const written = pieces.map(({ text, change }) => (change === "removed" ? "" : text)).join("");
  // What can grow has a line to itself from the start, so that no row moves when it does.
  const isWide = isCollection(value) || typeof value === "string" || `${name} = ${written}`.length > CELL;
  const isChanged = pieces.some(({ change }) => change);
  const drawPiece = ({ text: code, change }: Piece, index: number) => {
    if (change === "removed") return html`<del data-change=${text.variables.removed}>${code}</del>`;
    if (change) return html`<ins class=${change} data-change=${text.variables[change]}>${code}</ins>`;
    const cut = isChanged && index === 0 ? "cut-start" : "cut-end";
    return html`<span class=${code.length > UNCUT ? cut : nothing}><bdi dir="ltr">${code}</bdi></span>`;
  };
  return html`
    <div class="variable ${isWide ? "wide" : ""} ${isChanged ? "changed" : ""}">
      <dt>${name}</dt><dd title=${written}>${pieces.map(drawPiece)}</dd>
    </div>`;
}
