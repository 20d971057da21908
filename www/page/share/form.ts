// What the parts of the Embed dialog work on, and the fold that keeps the rarer ones out of the way.
import { html, type TemplateResult } from "lit-html";
import type { Settings } from "../../base/link.js";
import type { RetraceFigure } from "../../figure/element.js";
import type { Options } from "../../figure/options.js";
import type { Subject } from "./subject.js";

export interface Form {
  subject: Subject;
  settings: Settings;
  options: Options;
  preview: RetraceFigure;
  /** Changes attributes, `undefined` removing one. */
  choose(changes: Partial<Settings>): void;
}

/** It starts open if the figure came with one of its attributes. */
export function fold(
  { subject }: Form,
  title: string,
  attributes: string[],
  content: TemplateResult,
): TemplateResult {
  return html`
    <details ?open=${attributes.some((name) => name in subject.settings)}>
      <summary>${title}</summary>
      ${content}
    </details>`;
}
