// The transport: play, step, scrub, speed.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { grouped } from "../base/format.js";
import { type Icon, icon, iconButton, menu } from "../kit/drawing/buttons.js";
import { inlineMark, type Meaning } from "../kit/drawing/marks.js";
import { drawTray } from "../kit/drawing/tray.js";
import { sizeOf } from "./arrangement.js";
import { drawKey } from "./key.js";
import { type Landmark, tallyOf } from "./landmarks.js";
import { MOVES, type Move, pruneKindOf, toLandmark } from "./moves.js";
import type { Run } from "./run.js";
import type { WatchState } from "./state.js";

/** Steps a second, from one up to the whole run in a few seconds. */
export function speedsFor(chosen: number, steps: number): number[] {
  const speeds = [1, 2, 4, 10, 30, 100];
  for (let speed = 100; speed * 4 < steps; speed *= 10) speeds.push(speed * 10);
  return [...new Set([...speeds, chosen])].sort((a, b) => a - b);
}

export function drawControls(
  watch: WatchState,
  tools: TemplateResult | undefined,
): TemplateResult | undefined {
  const { host, session, player } = watch;
  const { controls } = host.options;
  if (controls === "none") return undefined;
  const text = host.text.watch;
  const earlier = (name: Icon, label: string, move: Move) =>
    iconButton(name, label, () => watch.queue(move), { disabled: watch.step <= (session?.range.first ?? 0) });
  const later = (name: Icon, label: string, move: Move) =>
    iconButton(name, label, () => watch.queue(move), { disabled: session?.atEnd ?? true });

  const stepping = html`
    ${earlier("back", text.back, MOVES.back)}
    <button class="primary play" aria-disabled=${!session} @click=${() => player.toggle()}>
      ${icon(player.playing ? "pause" : "play")}<span>${player.playing ? text.pause : text.play}</span>
    </button>
    ${later("forward", text.forward, MOVES.forward)}`;
  if (controls === "simple")
    return html`<div class="controls simple" part="controls"><span class="transport">${stepping}</span>${drawScrubber(watch)}</div>`;

  const hops = (kind: Landmark, meaning: Meaning) => {
    // A run that has cutoffs has no solutions, however long it goes on.
    const mayHave = ({ indexing, overview }: Run) =>
      tallyOf(overview, kind) > 0 || (indexing && !overview.cutoffs);
    if (session && !session.runs.some(mayHave)) return nothing;
    return html`
      <span class="hops">
        ${earlier("back", text.previous(text.landmarks[kind]), toLandmark(kind, -1))}${inlineMark(meaning)}
        ${later("forward", text.next(text.landmarks[kind]), toLandmark(kind, 1))}
      </span>`;
  };
  const hasCalls = session?.runs.some((run) => run.hasTree) ?? true;
  const calls = hasCalls
    ? html`<span class="calls">${later("over", text.over, MOVES.over)}${later("out", text.out, MOVES.out)}</span>`
    : nothing;
  const [solutions, prunes] = [hops("solution", "solution"), hops(pruneKindOf(session), "pruned")];
  const key = guard([host.text], () => drawKey(host.text));
  const leaps =
    sizeOf(host.width, 1) === "narrow"
      ? html`${solutions}${drawTray(text.more, icon("more"), html`<div class="row">${calls}${prunes}${tools}</div>${key}`)}`
      : html`${calls}${solutions}${prunes}${drawTray(text.key.name, text.key.button, html`${key}`)}${tools}`;

  return html`
    <div class="controls full" part="controls">
      <span class="transport">
        ${earlier("first", text.first, MOVES.first)}${stepping}${later("last", text.last, MOVES.last)}
      </span>
      ${drawTimeline(watch)}
      <span class="leaps">${leaps}</span>
    </div>`;
}

function drawScrubber(watch: WatchState): TemplateResult {
  const { host, session, step } = watch;
  const text = host.text.watch;
  const [first, last] = [session?.range.first ?? 0, session?.last ?? 0];
  const position = text.position(step, session?.indexed ?? 0, session?.indexing ?? false);
  const marks = session?.runs[0].overview.marks;
  const scrub = (event: Event) => watch.scrub((event.target as HTMLInputElement).valueAsNumber);
  return html`
    <span class="scrubber">
      ${guard([marks, first, last], () => drawTicks(marks ?? [], first, last))}
      <input type="range" aria-label=${text.scrubber} aria-valuetext=${position} min=${first} max=${last}
        .value=${live(String(watch.scrubbedTo ?? step))} @input=${scrub}>
    </span>`;
}

function drawTicks(marks: number[], first: number, last: number): TemplateResult {
  const ticks = marks
    .filter((mark) => mark >= first && mark <= last)
    .map((mark) => `M${((mark - first) / (last - first || 1)).toFixed(4)} 0v1`);
  return html`<svg class=${ticks.length > 60 ? "crowded" : ""} viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><path d=${ticks.join("")}/></svg>`;
}

function drawTimeline(watch: WatchState): TemplateResult {
  const { host, session, step } = watch;
  const text = host.text.watch;
  const [first, last, indexed] = [session?.range.first ?? 0, session?.last ?? 0, session?.indexed ?? 0];
  const position = (step: number) => text.position(step, indexed, session?.indexing ?? false);
  const { speed } = host.options;
  const speeds = speedsFor(speed, indexed).map((each): [string, string] => [
    String(each),
    text.perSecond(grouped(each)),
  ]);
  const range = html`
    <button class="range" title=${text.leaveRange} aria-description=${text.leaveRange} @click=${() => watch.leaveRange()}>
      ${grouped(first)}–${grouped(last)}${icon("close")}
    </button>`;
  const isBounded = host.options.editable && (first > 0 || last < indexed);
  return html`
    <span class="timeline">
      ${drawScrubber(watch)}
      ${isBounded ? range : nothing}
      <span class="position"><span>${position(step)}</span><span aria-hidden="true">${position(indexed)}</span></span>
      ${menu(text.speed, speeds, String(speed), (speed) => host.set({ speed }))}
    </span>`;
}
