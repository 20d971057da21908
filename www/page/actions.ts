// The three buttons above the page's figure.
import { html, type TemplateResult } from "lit-html";
import type { Language } from "../base/language.js";
import type { RetraceFigure } from "../figure/element.js";
import { ExportDialog } from "./export/export-dialog.js";
import { EmbedDialog } from "./share/embed-dialog.js";
import { shareLink } from "./share/share-link.js";
import { subjectOf, WORDS } from "./share/subject.js";

/** Strokes on a 20 × 20 grid. */
const ICONS = {
  share: "M8 12l4-4M9 5.5l1.2-1.2a3.9 3.9 0 0 1 5.5 5.5L14.5 11M11 14.5l-1.2 1.2a3.9 3.9 0 0 1-5.5-5.5L5.5 9",
  embed: "M6 6l-4 4 4 4M14 6l4 4-4 4M11.3 4.5l-2.6 11",
  export: "M10 3v9M6 8.5l4 4 4-4M3.5 14v2.5h13V14",
};

export function drawActions(
  figure: RetraceFigure,
  language: Language,
  theme: "light" | "dark",
): TemplateResult {
  const names = WORDS[language].actions;
  const subject = () => subjectOf(figure, language, theme);
  const share = ({ currentTarget }: Event) =>
    shareLink(subject(), currentTarget as HTMLElement, document.querySelector(".toast") as HTMLElement);
  const opener = (Dialog: typeof EmbedDialog | typeof ExportDialog) => () => {
    figure.pause();
    new Dialog(subject()).open();
  };
  const button = (name: keyof typeof ICONS, action: (event: Event) => void) => html`
    <button @click=${action}>
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]}/></svg><span>${names[name]}</span>
    </button>`;
  return html`
    <span class="sharing">
      ${button("share", share)}${button("embed", opener(EmbedDialog))}${button("export", opener(ExportDialog))}
      <span class="toast" role="status"></span>
    </span>`;
}
