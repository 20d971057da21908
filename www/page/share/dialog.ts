// A modal dialog that exists only while it is open, and the fields that such dialogs have.
import { html, render, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Subject } from "./subject.js";

export abstract class Dialog {
  protected readonly element = document.createElement("dialog");

  constructor(
    protected readonly subject: Subject,
    className: string,
    private readonly title: string,
  ) {
    this.element.className = `dialog ${className}`;
    this.element.setAttribute("aria-label", title);
  }

  open(): void {
    // Back changes the figure, and the dialog would be about one that is gone.
    const close = () => this.element.close();
    addEventListener("hashchange", close);
    this.element.addEventListener("close", () => {
      removeEventListener("hashchange", close);
      this.element.remove();
      this.closed?.();
    });
    document.body.append(this.element);
    this.redraw();
    this.element.showModal();
  }

  protected abstract content(): TemplateResult;

  protected closed?(): void;

  protected redraw(): void {
    render(
      html`
        <div class="dialog-head">
          <h2>${this.title}</h2>
          <button @click=${() => this.element.close()}>${this.subject.text.figure.close}</button>
        </div>
        <div class="dialog-body">${this.content()}</div>`,
      this.element,
    );
  }
}

export function checkbox(
  label: string,
  checked: boolean,
  change: (checked: boolean) => void,
): TemplateResult {
  const changed = (event: Event) => change((event.target as HTMLInputElement).checked);
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${changed}>${label}</label>`;
}

export function textField(
  label: string,
  value: string,
  placeholder: string,
  change: (value: string) => void,
): TemplateResult {
  const edit = onEdit(change);
  return field(
    label,
    html`<input autocomplete="off" autocapitalize="off" spellcheck="false" placeholder=${placeholder}
      .value=${value} @input=${edit} @compositionend=${edit}>`,
  );
}

/** A field for a sentence, which gets the browser's help with spelling. */
export function proseField(
  label: string,
  value: string,
  longest: number,
  change: (value: string) => void,
): TemplateResult {
  const edit = onEdit(change);
  return field(
    label,
    html`<input autocomplete="off" maxlength=${longest} .value=${value} @input=${edit} @compositionend=${edit}>`,
  );
}

/** Half-composed text is the input method's business. */
export function onEdit(change: (value: string) => void): (event: Event) => void {
  return (event) => {
    if (!(event as InputEvent).isComposing) change((event.target as HTMLInputElement).value);
  };
}

export function field(label: string, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

export function selectAll(event: Event): void {
  (event.target as HTMLTextAreaElement).select();
}
