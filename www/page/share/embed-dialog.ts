// Embed: the choices, a live figure made from them, and the HTML that makes the same figure.
import { html, nothing, type TemplateResult } from "lit-html";
import { download } from "../../base/download.js";
import { pick, type Settings } from "../../base/link.js";
import type { RetraceFigure } from "../../figure/element.js";
import { type Options, readOptions } from "../../figure/options.js";
import { STATE } from "../../figure/private.js";
import { applySettings } from "../../figure/settings.js";
import { copyButton, menu } from "../../kit/drawing/buttons.js";
import { CODE_LANGUAGES } from "../../panels/listing.js";
import type { Panel } from "../../panels/names.js";
import { checkbox, Dialog, field, selectAll, textField } from "./dialog.js";
import { type Heights, heightsOf } from "./heights.js";
import { scriptText } from "./script-text.js";
import { panelsOffered, panelsShown, soundSettings } from "./shown.js";
import { iframeSnippet, isLocal, linkTo, SCRIPT_NAME, tagSnippet } from "./snippets.js";
import { endsOf, type Subject } from "./subject.js";

type Changes = Partial<Settings>;

export class EmbedDialog extends Dialog {
  #settings: Settings = {};
  #form: "tag" | "iframe" = "tag";
  #downloadFailure = "";
  readonly #preview = document.createElement("retrace-figure") as RetraceFigure;
  #heights: Heights = { column: 0, phone: 0 };
  #opensOutsideRange = false;
  readonly #resizes = new ResizeObserver(() => this.#measure());

  constructor(subject: Subject) {
    super(subject, "embed-dialog", subject.words.embed.title);
    // The theme is the host page's to give.
    this.#choose({ ...subject.settings, lang: subject.language, theme: undefined });
    // What the author changes inside the preview is a choice too.
    this.#preview.addEventListener("retrace-change", (event) => {
      const names = event.detail.attributes;
      this.#record(
        Object.fromEntries(names.map((name) => [name, this.#preview.getAttribute(name) ?? undefined])),
      );
      this.#followPreview();
    });
  }

  override open(): void {
    super.open();
    this.#resizes.observe(this.#preview);
    this.#followPreview();
  }

  protected override closed(): void {
    this.#resizes.disconnect();
  }

  protected content(): TemplateResult {
    const words = this.subject.words.embed;
    const options = readOptions(this.subject.catalogue, this.#settings);
    return html`
      <div class="choices">
        ${options.mode === "watch" ? [this.#drawPanels(options), this.#drawSteps()] : nothing}
        ${this.#drawOptions(options)}
      </div>
      <div class="preview" role="group" aria-label=${words.preview}>${this.#preview}</div>
      ${this.#drawSnippet()}`;
  }

  #choose(changes: Changes): void {
    this.#record(changes);
    applySettings(this.#preview, this.#settings);
    this.#followPreview();
  }

  async #followPreview(): Promise<void> {
    await this.#preview.ready;
    const { first = 0, last = Infinity } = this.#preview[STATE].watch?.session?.range ?? {};
    this.#opensOutsideRange = this.#preview.step < first || this.#preview.step > last;
    this.#measure();
  }

  #measure(): void {
    if (this.#form === "iframe") this.#heights = heightsOf(this.#preview);
    this.redraw();
  }

  #record(changes: Changes): void {
    this.#settings = pick({ ...this.#settings, ...changes }, this.subject.catalogue.attributes);
    this.redraw();
  }

  #drawPanels(options: Options): TemplateResult {
    const { catalogue, words } = this.subject;
    const offered = panelsOffered(this.#preview) ?? this.subject.panels;
    const shown = panelsShown(options.panels, offered);
    const usual = panelsShown(readOptions(catalogue, { ...this.#settings, panels: "" }).panels, offered);
    const toggle = (panel: Panel) => (ticked: boolean) => {
      const chosen = offered.filter((each) => (each === panel ? ticked : shown.includes(each))).join(" ");
      // No panels at all would be read as every panel, so the last one stays.
      this.#choose(chosen ? { panels: chosen === usual.join(" ") ? undefined : chosen } : {});
    };
    return html`
      <fieldset>
        <legend>${words.embed.panels}</legend>
        <div class="checks">
          ${offered.map((panel) => checkbox(words.embed.panelNames[panel], shown.includes(panel), toggle(panel)))}
        </div>
      </fieldset>`;
  }

  #drawSteps(): TemplateResult {
    const { words } = this.subject;
    const { from, to } = endsOf(this.#settings.range);
    const setRange = (from: string, to: string) =>
      this.#choose({ range: from || to ? `${from}..${to}` : undefined });
    const outside = this.#opensOutsideRange;
    const setStep = (step: string) => this.#choose({ step: step || undefined });
    return html`
      <fieldset>
        <legend>${words.embed.steps}</legend>
        <div class="fields">
          ${textField(words.from, from, "0", (from) => setRange(from, to))}
          ${textField(words.to, to, "end", (to) => setRange(from, to))}
          ${textField(words.embed.step, this.#settings.step ?? "", from || "0", setStep)}
        </div>
        <p class="note ${outside ? "warning" : ""}" role="status">${outside ? words.embed.outside : words.stepHint}</p>
      </fieldset>`;
  }

  #drawOptions(options: Options): TemplateResult {
    const words = this.subject.words.embed;
    const watching = options.mode === "watch";
    const flags = (watching ? (["autoplay", "loop", "editable"] as const) : (["editable"] as const)).map(
      (name) =>
        checkbox(words.flags[name], options[name], (on) => this.#choose({ [name]: on ? "" : undefined })),
    );
    const languages = Object.entries(CODE_LANGUAGES).map(([id, [name]]): [string, string] => [id, name]);
    const code = menu(words.code, languages, options.code, (code) => this.#choose({ code }));
    const theme = menu(words.theme, Object.entries(words.themes), options.theme ?? "auto", (theme) =>
      this.#choose({ theme: theme === "auto" ? undefined : theme }),
    );
    return html`
      <fieldset>
        <legend>${words.options}</legend>
        <div class="checks">${flags}</div>
        <div class="fields">${watching ? field(words.code, code) : nothing}${field(words.theme, theme)}</div>
      </fieldset>`;
  }

  #drawSnippet(): TemplateResult {
    const { name, text, words } = this.subject;
    const { embed } = words;
    const isTag = this.#form === "tag";
    const settings = soundSettings(this.#preview, this.#settings);
    const link = linkTo(new URL("embed.html", location.href).href, settings);
    const snippet = isTag
      ? tagSnippet(settings, words.fallback(name))
      : iframeSnippet(link, name, this.#heights);
    const failure = isTag && this.#downloadFailure;
    const warns = !isTag && isLocal(link);
    const note = isTag ? embed.tagNote : warns ? embed.localNote : embed.iframeNote;
    const forms = (["tag", "iframe"] as const).map((form) => {
      const choose = () => {
        this.#form = form;
        this.#measure();
      };
      return html`<button aria-pressed=${form === this.#form} @click=${choose}>${embed.forms[form]}</button>`;
    });
    return html`
      <div class="snippet">
        <div class="buttons">
          <h3>${embed.form}</h3>
          <span class="segments" role="group" aria-label=${embed.snippet}>${forms}</span>
        </div>
        <textarea readonly rows="5" aria-label=${embed.snippet} .value=${snippet} @focus=${selectAll}></textarea>
        <p class="note ${warns || failure ? "warning" : ""}" role="status">${failure || note}</p>
        <div class="buttons">
          ${copyButton(text, () => snippet)}
          ${isTag ? html`<button @click=${() => this.#saveScript()}>${embed.download}</button>` : nothing}
        </div>
      </div>`;
  }

  async #saveScript(): Promise<void> {
    try {
      download(SCRIPT_NAME, new Blob([await scriptText(this.subject)], { type: "text/javascript" }));
      this.#downloadFailure = "";
    } catch (thrown) {
      this.#downloadFailure = (thrown as Error).message;
    }
    this.redraw();
  }
}
