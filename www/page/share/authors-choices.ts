// The choices that make a figure its author's own, each folded away until it is wanted.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Kind } from "#wasm";
import { anchorsIn, LISTING_ATTRIBUTES } from "../../figure/own-listing.js";
import { LONGEST_CAPTION, LONGEST_SENTENCE, nameAmong, writeSentences } from "../../figure/own-words.js";
import { STATE } from "../../figure/private.js";
import { isWorkshop } from "../../kit/bench.js";
import { menu } from "../../kit/drawing/buttons.js";
import { KINDS } from "../../watch/stops.js";
import { checkbox, field, onEdit, proseField, textField } from "./dialog.js";
import { type Form, fold } from "./form.js";

const WORKSHOP_KINDS: Kind[] = ["enter", "prune", "solution", "memo", "return", "change"];

/** `typed` has the sentences as they stand in their field, spaces and all. */
export function drawWords(form: Form, typed: Map<string, string>): TemplateResult {
  const { subject, settings, options, choose } = form;
  const words = subject.words.embed;
  const caption = proseField(words.caption, settings.caption ?? "", LONGEST_CAPTION, (caption) =>
    choose({ caption: caption || undefined }),
  );
  const watching = options.mode === "watch";
  const content = html`${caption}${watching ? drawSentence(form, typed) : nothing}`;
  return fold(form, watching ? words.ownWords : words.caption, ["caption", "sentences"], content);
}

function drawSentence({ subject, preview, choose }: Form, typed: Map<string, string>): TemplateResult {
  const words = subject.words.embed;
  const moment = preview[STATE].watch?.session?.moments[0];
  const step = moment?.step.step ?? 0;
  const name = (moment && nameAmong(typed, moment.step, moment.run.overview)) ?? String(step);
  const write = (sentence: string) => {
    if (sentence) typed.set(name, sentence);
    else typed.delete(name);
    choose({ sentences: writeSentences(typed) || undefined });
  };
  const written = [...typed.keys()].map(
    (name) => html`<button @click=${() => preview.seek(name)}>${name}</button>`,
  );
  return html`
    <div @focusin=${() => preview.pause()}>
      ${proseField(words.sentence(step), typed.get(name) ?? "", LONGEST_SENTENCE, write)}
    </div>
    <p class="note">${words.sentenceHint}</p>
    ${written.length ? html`<div class="buttons written"><span class="note">${words.written}</span>${written}</div>` : nothing}`;
}

export function drawStepping(form: Form): TemplateResult {
  const { subject, options, choose } = form;
  const words = subject.words.embed;
  const controls = menu(words.controls, Object.entries(words.controlNames), options.controls, (controls) =>
    choose({ controls: controls === "full" ? undefined : controls }),
  );
  const choices = options.puzzle?.choices ?? [];
  const named = options.puzzle?.words(subject.text);
  const menus = choices.map(({ name, values }) => {
    const label = named?.parameters[name] ?? name;
    const entries = values.map((value): [string, string] => [value, named?.values?.[value] ?? value]);
    const change = (value: string) => choose({ [name]: value === values[0] ? undefined : value });
    return field(label, menu(label, entries, options.choices[name] ?? "", change));
  });
  const content = html`<div class="fields">${field(words.controls, controls)}${menus}</div>${drawStops(form)}`;
  return fold(form, words.more, ["controls", "stops", ...choices.map(({ name }) => name)], content);
}

function drawStops({ subject, options, choose }: Form): TemplateResult | typeof nothing {
  const words = subject.words.embed;
  const { puzzle, strategies, stops } = options;
  const anchors =
    !puzzle || isWorkshop(puzzle)
      ? WORKSHOP_KINDS
      : strategies.flatMap((strategy) => anchorsIn(puzzle, strategy));
  const kinds = KINDS.filter((kind) => stops.includes(kind) || anchors.some((each) => each.startsWith(kind)));
  if (kinds.length < 2) return nothing;
  const toggle = (kind: Kind) => (ticked: boolean) =>
    choose({
      stops: kinds.filter((each) => (each === kind ? ticked : stops.includes(each))).join(" ") || undefined,
    });
  return html`
    <fieldset>
      <legend class="note">${words.stops}</legend>
      <div class="checks">${kinds.map((kind) => checkbox(words.kinds[kind], stops.includes(kind), toggle(kind)))}</div>
    </fieldset>`;
}

export function drawOwnCode(form: Form): TemplateResult | typeof nothing {
  const { subject, settings, options, choose } = form;
  const words = subject.words.embed;
  const { puzzle, strategies } = options;
  if (isWorkshop(puzzle)) return nothing;
  const set = (name: string) => (value: string) => choose({ [name]: value || undefined });
  const edit = onEdit(set("source"));
  const source = html`<textarea rows="6" wrap="off" autocapitalize="off" spellcheck="false"
    .value=${settings.source ?? ""} @input=${edit} @compositionend=${edit}></textarea>`;
  const content = html`
    ${field(words.source, source)}
    <div class="fields own-lines">
      ${textField(words.lines, settings.listing ?? "", "enter:1 solution:3 choose:8-9", set("listing"))}
      ${textField(words.language, settings.language ?? "", "Java", set("language"))}
    </div>
    <p class="note">${words.anchors(puzzle ? anchorsIn(puzzle, strategies[0] ?? "") : [])}</p>`;
  return fold(form, words.ownCode, LISTING_ATTRIBUTES, content);
}
