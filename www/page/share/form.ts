// What the parts of the Embed dialog work on, and the fold that keeps the rarer ones out of the way.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Settings } from "../../base/link.js";
import type { RetraceFigure } from "../../figure/element.js";
import type { Options } from "../../figure/options.js";
import type { Subject } from "./subject.js";

export interface Form {
  subject: Subject;
  settings: Settings;
  options: Options;
  preview: RetraceFigure;
  /** Whether each fold is open, by its title, once the author has opened or closed it. */
  folds: Map<string, boolean>;
  redraw(): void;
  /** Changes attributes, `undefined` removing one. */
  choose(changes: Partial<Settings>): void;
}

/** It starts open if the figure came with one of its attributes. */
export function fold(
  { subject, folds, redraw }: Form,
  title: string,
  attributes: string[],
  content: TemplateResult,
): TemplateResult {
  const isOpen = folds.get(title) ?? attributes.some((name) => name in subject.settings);
  const toggled = ({ target }: Event) => {
    folds.set(title, (target as HTMLDetailsElement).open);
    redraw();
  };
  return html`
    <details .open=${isOpen} @toggle=${toggled}>
      <summary>${title}</summary>
      ${isOpen ? content : nothing}
    </details>`;
}
