// Export: this step as a picture, a range as an animation, or the live figure as one file.
import { html, nothing, type TemplateResult } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { download } from "../../base/download.js";
import { menu } from "../../kit/drawing/buttons.js";
import { button } from "../../kit/drawing/stages.js";
import { checkbox, Dialog, field, textField } from "../share/dialog.js";
import { endsOf, type Subject } from "../share/subject.js";
import { animation, type Film } from "./animation.js";
import { baggageOf, htmlFile } from "./html-file.js";
import { durationsOf, FRAME_LIMIT, type Plan, planRange, SPEEDS, type Wish } from "./plan.js";
import { png } from "./raster.js";
import { type Design, layOutSheet, type Sheet } from "./sheet.js";
import { Objection, type Shot, Studio } from "./studio.js";
import { stillSvg, svgAddress } from "./svg.js";

/** For a search too long to offer whole, the range offered is this many steps up to the one on show. */
const OFFERED_STEPS = 60;
const USUAL_SPEED = 2;
const RECOUNT_MS = 500;

export class ExportDialog extends Dialog {
  readonly #lifetime = new AbortController();
  /** The studio does one thing at a time: it finds a range, or it films one. */
  #work = new AbortController();
  #studio: Studio | undefined;
  #shots: Shot[] = [];
  #still: { sheet: Sheet; address: string } | undefined;

  #withTree = this.subject.options.panels.some((panel) => panel === "tree" || panel === "table");
  #wish: Wish = { ...endsOf(this.subject.settings.range), sample: false };
  #speed = SPEEDS.find((speed) => String(speed) === this.subject.settings.speed) ?? USUAL_SPEED;
  /** Absent while the range is being found. A string says what is wrong. */
  #plan: Plan | string | undefined;
  #progress: number | undefined;
  #outcome = "";
  readonly #baggage = baggageOf(this.subject);
  readonly #pageNote = this.#baggage.then((baggage) => {
    const { pageNote } = this.subject.words.export;
    return baggage && !baggage.recording ? baggage.note : `${pageNote} ${baggage?.note ?? ""}`.trim();
  });

  constructor(subject: Subject) {
    super(subject, "export-dialog", subject.words.export.title);
    if (subject.options.mode === "watch") this.#prepare();
  }

  protected override closed(): void {
    this.#work.abort();
    this.#lifetime.abort();
  }

  async #prepare(): Promise<void> {
    const { signal } = this.#lifetime;
    try {
      const studio = await Studio.open(this.subject, signal);
      this.#shots = studio.shoot();
      const reached = await studio.seek(FRAME_LIMIT, signal);
      // With stops, even a long search may have few frames.
      if (!this.#wish.from && !this.#wish.to && !studio.hasStops) {
        const last = reached < FRAME_LIMIT ? reached : Math.max(OFFERED_STEPS, this.#step);
        const first = reached < FRAME_LIMIT ? 0 : last - OFFERED_STEPS;
        this.#wish = { ...this.#wish, from: String(first), to: String(last) };
      }
      this.#studio = studio;
      this.#showTree(this.#withTree);
      this.#replan({});
      this.#followCount(studio);
    } catch (thrown) {
      this.#plan = this.#explain(thrown);
      this.redraw();
    }
  }

  /** Keeps the picture's saving up with the count. */
  #followCount(studio: Studio): void {
    if (!studio.counting) return;
    setTimeout(() => {
      if (this.#lifetime.signal.aborted) return;
      this.#showTree(this.#withTree);
      this.#followCount(studio);
    }, RECOUNT_MS);
  }

  /** The step on show, which is the longer search's in a comparison. */
  get #step(): number {
    return Math.max(...this.#shots.map(({ step }) => step));
  }

  #design(studio: Studio): Design {
    const { name, options, text, words } = this.subject;
    const names = options.strategies.map((id) => options.puzzle?.words(text).strategies[id] ?? id);
    const [shot] = this.#shots;
    return {
      look: studio.look,
      title: [name, ...names.filter((each) => each !== name)].join(" · "),
      withTree: this.#withTree || !shot?.board,
      headings: names.length > 1 ? names : [],
      verdict: studio.verdict,
      caption: options.caption,
      foldKey: words.export.foldKey,
      stepLabel: words.export.step,
    };
  }

  #showTree(shown: boolean): void {
    this.#withTree = shown;
    const sheet = this.#studio && layOutSheet([this.#shots], this.#design(this.#studio));
    this.#still = sheet && { sheet, address: svgAddress(stillSvg(sheet)) };
    this.redraw();
  }

  /** Ends whatever the studio was doing. */
  #startWork(): AbortSignal {
    this.#work.abort();
    this.#work = new AbortController();
    if (this.#progress !== undefined) this.#outcome = this.subject.text.figure.cancelled;
    this.#progress = undefined;
    return this.#work.signal;
  }

  async #replan(changes: Partial<Wish>): Promise<void> {
    this.#wish = { ...this.#wish, ...changes };
    if (!this.#studio) return;
    const signal = this.#startWork();
    const planning = planRange(this.#studio, this.#wish, signal).catch((thrown) => this.#explain(thrown));
    this.#plan = undefined;
    this.redraw();
    const plan = await planning;
    if (signal.aborted) return;
    this.#plan = plan;
    this.redraw();
  }

  async #film(format: Film["format"], studio: Studio, steps: number[]): Promise<void> {
    const signal = this.#startWork();
    const opener = document.activeElement as HTMLElement;
    const report = (done: number) => {
      if (signal.aborted) return;
      this.#progress = done;
      this.redraw();
    };
    this.#outcome = "";
    report(0);
    const cancel = this.element.querySelector(".outcome button") as HTMLElement;
    cancel.focus();
    const film = { format, steps, speed: this.#speed, design: this.#design(studio) };
    await this.#save(`-steps-${steps[0]}-${steps.at(-1)}.${format}`, animation(studio, film, signal, report));
    if (signal !== this.#work.signal) return;
    if (document.activeElement === cancel) opener.focus();
    this.#progress = undefined;
    this.redraw();
  }

  async #save(ending: string, making: Blob | Promise<Blob>): Promise<void> {
    const { options, words } = this.subject;
    const name = `${options.puzzle?.id}${ending}`;
    try {
      const file = await making;
      download(name, file);
      this.#outcome = words.export.saved(name, Math.ceil(file.size / 1000));
    } catch (thrown) {
      this.#outcome = this.#explain(thrown);
    }
    this.redraw();
  }

  #explain(thrown: unknown): string {
    if (thrown instanceof Objection) return thrown.message;
    const { name, message } = thrown as Error;
    return name === "AbortError"
      ? this.subject.text.figure.cancelled
      : this.subject.words.export.failed(message);
  }

  protected content(): TemplateResult {
    const { options, text } = this.subject;
    const words = this.subject.words.export;
    const watching = options.mode === "watch";
    const still = this.#still;
    const waiting = html`<p class="note">${typeof this.#plan === "string" ? this.#plan : text.figure.working}</p>`;
    const proof = html`
      <div class="proof">${still ? html`<img src=${still.address} alt=${still.sheet.description}>` : waiting}</div>`;
    const file = async () => htmlFile(this.subject, await this.#baggage);
    const progress = html`
      <progress aria-label=${words.progress} value=${this.#progress ?? 0}></progress>
      <button @click=${() => this.#work.abort()}>${text.figure.cancel}</button>`;
    return html`
      ${watching ? proof : nothing}
      <div class="choices">
        ${watching ? [this.#drawStill(), this.#drawAnimation()] : html`<p>${words.onlyInWatch}</p>`}
        <fieldset>
          <legend>${words.page}</legend>
          <p class="note">${until(this.#pageNote, words.pageNote)}</p>
          <div class="buttons">${action(words.html, () => this.#save(".html", file()))}</div>
        </fieldset>
        ${this.#studio?.counting ? html`<p class="note warning" role="status">${words.counting}</p>` : nothing}
        <div class="outcome buttons">
          ${this.#progress === undefined ? nothing : progress}
          <p role="status">${this.#outcome}</p>
        </div>
      </div>`;
  }

  #drawStill(): TemplateResult {
    const words = this.subject.words.export;
    const sheet = this.#still?.sheet;
    const [shot] = this.#shots;
    const ending = `-step-${this.#step}`;
    const saveSvg =
      sheet && (() => this.#save(`${ending}.svg`, new Blob([stillSvg(sheet)], { type: "image/svg+xml" })));
    const savePng = sheet && (() => this.#save(`${ending}.png`, png(sheet)));
    const beside = shot?.beside && !shot.beside.focus ? words.table : words.tree;
    const hasChoice = !shot || (shot.board && shot.beside);
    return html`
      ${hasChoice ? checkbox(beside, this.#withTree, (shown) => this.#showTree(shown)) : nothing}
      <fieldset>
        <legend>${words.still}</legend>
        <div class="buttons">${action("SVG", saveSvg)}${action("PNG", savePng)}</div>
      </fieldset>`;
  }

  #drawAnimation(): TemplateResult {
    const { text, words } = this.subject;
    const studio = this.#studio;
    const { from, to, sample } = this.#wish;
    const plan = typeof this.#plan === "object" ? this.#plan : undefined;
    const steps = plan?.kind === "steps" ? plan.steps : undefined;
    const idle = this.#progress === undefined;
    const film = (format: Film["format"]) =>
      studio && steps && idle ? () => this.#film(format, studio, steps) : undefined;
    const speeds = SPEEDS.map(String).map((speed): [string, string] => [speed, text.watch.perSecond(speed)]);
    const speed = menu(text.watch.speed, speeds, String(this.#speed), (speed) => {
      this.#speed = Number(speed);
      this.redraw();
    });
    const sampling = checkbox(words.export.sample(FRAME_LIMIT), sample, (sample) => this.#replan({ sample }));
    return html`
      <fieldset>
        <legend>${words.export.animation}</legend>
        <p class="note">${words.stepHint}</p>
        <div class="fields">
          ${textField(words.from, from, "0", (from) => this.#replan({ from }))}
          ${textField(words.to, to, "end", (to) => this.#replan({ to }))}
          ${field(text.watch.speed, speed)}
        </div>
        ${sampling}
        <p class="plan ${this.#plan && !steps ? "warning" : ""}" role="status">${this.#describePlan()}</p>
        <div class="buttons">${action(words.export.animatedSvg, film("svg"))}${action("GIF", film("gif"))}</div>
        <p class="note">${words.export.animationNote}</p>
      </fieldset>`;
  }

  #describePlan(): string {
    const words = this.subject.words.export;
    const plan = this.#plan ?? words.finding;
    if (typeof plan === "string") return plan;
    if (plan.kind === "too-long") return words.tooLong(FRAME_LIMIT);
    if (plan.kind === "backwards") return words.backwards(plan.first, plan.last);
    const { steps, notice } = plan;
    const seconds = durationsOf(steps.length, this.#speed).reduce((sum, duration) => sum + duration) / 1000;
    return `${notice} ${words.plan(steps[0] ?? 0, steps.at(-1) ?? 0, steps.length, Math.round(seconds))}`.trim();
  }
}

/** Without an action the button is disabled. */
function action(label: string, act: (() => void) | undefined): TemplateResult {
  return button(label, () => act?.(), act);
}
