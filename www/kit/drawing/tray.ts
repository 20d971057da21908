// A button that opens a small box above itself, for what need not always be on show.
import { html, type TemplateResult } from "lit-html";

/** `label` names the button, and `face` is what it shows. Escape or a move elsewhere closes the box. */
export function drawTray(
  label: string,
  face: TemplateResult | string,
  content: TemplateResult,
): TemplateResult {
  return html`
    <details class="tray" @keydown=${closeOnEscape} @focusout=${closeOnLeaving}>
      <summary title=${label} aria-label=${label}>${face}</summary>
      <div class="tray-box" tabindex="-1">${content}</div>
    </details>`;
}

function closeOnEscape(event: KeyboardEvent): void {
  const tray = event.currentTarget as HTMLDetailsElement;
  if (event.key !== "Escape" || !tray.open) return;
  event.preventDefault();
  tray.open = false;
  tray.querySelector("summary")?.focus();
}

function closeOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
  const tray = currentTarget as HTMLDetailsElement;
  if (!tray.contains(relatedTarget as Node | null)) tray.open = false;
}
