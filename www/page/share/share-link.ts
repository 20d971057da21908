// Share: copies a link to what is on screen.
import { html, type TemplateResult } from "lit-html";
import { copyText } from "../../kit/drawing/buttons.js";
import { Dialog, selectAll } from "./dialog.js";
import { isLocal, linkTo } from "./snippets.js";
import type { Subject } from "./subject.js";

const TOAST_MS = 3000;
let toastTimer: number | undefined;

/** The link is made from the figure, since the page's address lags while it plays. */
export async function shareLink(subject: Subject, button: HTMLElement, toast: HTMLElement): Promise<void> {
  const { settings, words } = subject;
  const link = linkTo(location.href, settings);
  if (!(await copyText(link, button))) return new LinkDialog(subject).open();
  // A step that is still being sought may have a name and no number yet.
  const step = Number(settings.step);
  const copied = step ? words.link.copiedAt(step) : words.link.copied;
  toast.textContent = isLocal(link) ? `${copied}\n${words.link.local}` : copied;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MS);
}

class LinkDialog extends Dialog {
  constructor(subject: Subject) {
    super(subject, "link-dialog", subject.words.link.title);
  }

  protected content(): TemplateResult {
    const words = this.subject.words.link;
    const link = linkTo(location.href, this.subject.settings);
    return html`
      <p>${words.refused}</p>
      <textarea readonly autofocus rows="3" aria-label=${words.label} .value=${link} @focus=${selectAll}></textarea>
      <p class="note">${isLocal(link) ? words.local : ""}</p>`;
  }
}
