// The transport: play, step, scrub, speed.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { grouped } from "../base/format.js";
import { type Icon, icon, iconButton, menu } from "../kit/drawing/buttons.js";
import { inlineMark } from "../kit/drawing/marks.js";
import { MOVES, type Move } from "./moves.js";
import type { WatchState } from "./state.js";

/** Steps a second, from one up to the whole run in a few seconds. */
export function speedsFor(chosen: number, steps: number): number[] {
  const speeds = [1, 2, 4, 10, 30, 100];
  for (let speed = 100; speed * 4 < steps; speed *= 10) speeds.push(speed * 10);
  return [...new Set([...speeds, chosen])].sort((a, b) => a - b);
}

export function drawControls(watch: WatchState, tools: TemplateResult | undefined): TemplateResult {
  const { host, session, player } = watch;
  const text = host.text.watch;
  const earlier = (name: Icon, label: string, move: Move) =>
    iconButton(name, label, () => watch.queue(move), { disabled: watch.step <= (session?.range.first ?? 0) });
  const later = (name: Icon, label: string, move: Move) =>
    iconButton(name, label, () => watch.queue(move), { disabled: session?.atEnd ?? true });

  const run = session?.runs[0];
  const mayHave = (counter: "solutions" | "pruned") =>
    !run || run.indexing || run.overview.counts[counter] > 0;
  const calls = html`
    <span class="calls">${later("over", text.over, MOVES.over)}${later("out", text.out, MOVES.out)}</span>`;
  const solutions = html`
    <span class="hops">
      ${earlier("back", text.previousSolution, MOVES.previousSolution)}${inlineMark("solution")}
      ${later("forward", text.nextSolution, MOVES.nextSolution)}
    </span>`;
  const prunes = html`
    <span class="hops">
      ${earlier("back", text.previousPrune, MOVES.previousPrune)}${inlineMark("pruned")}
      ${later("forward", text.nextPrune, MOVES.nextPrune)}
    </span>`;

  return html`
    <div class="controls" part="controls">
      <span class="transport">
        ${earlier("first", text.first, MOVES.first)}${earlier("back", text.back, MOVES.back)}
        <button class="primary play" aria-disabled=${!session} @click=${() => player.toggle()}>
          ${icon(player.playing ? "pause" : "play")}${player.playing ? text.pause : text.play}
        </button>
        ${later("forward", text.forward, MOVES.forward)}${later("last", text.last, MOVES.last)}
      </span>
      ${drawTimeline(watch)}
      <span class="leaps">
        ${run?.hasTree === false ? nothing : calls}
        ${mayHave("solutions") ? solutions : nothing}${mayHave("pruned") ? prunes : nothing}${tools}
      </span>
    </div>`;
}

function drawTimeline(watch: WatchState): TemplateResult {
  const { host, session, step } = watch;
  const text = host.text.watch;
  const [first, last, indexed] = [session?.range.first ?? 0, session?.last ?? 0, session?.indexed ?? 0];
  const position = (step: number) => text.position(step, indexed, session?.indexing ?? false);
  const marks = (session?.runs[0].overview.marks ?? []).filter((mark) => mark >= first && mark <= last);
  const ticks = marks.map((mark) => `M${((mark - first) / (last - first || 1)).toFixed(4)} 0v1`).join("");
  const { speed } = host.options;
  const speeds = speedsFor(speed, indexed).map((each): [string, string] => [
    String(each),
    text.perSecond(grouped(each)),
  ]);
  const scrub = (event: Event) => watch.scrub((event.target as HTMLInputElement).valueAsNumber);
  const range = html`
    <button class="range" title=${text.leaveRange} aria-description=${text.leaveRange} @click=${() => watch.leaveRange()}>
      ${grouped(first)}–${grouped(last)}${icon("close")}
    </button>`;
  const isBounded = host.options.editable && (first > 0 || last < indexed);
  return html`
    <span class="timeline">
      <span class="scrubber ${marks.length > 60 ? "crowded" : ""}">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><path d=${ticks}/></svg>
        <input type="range" aria-label=${text.scrubber} aria-valuetext=${position(step)} min=${first} max=${last}
          .value=${live(String(watch.scrubbedTo ?? step))} @input=${scrub}>
      </span>
      ${isBounded ? range : nothing}
      <span class="position"><span>${position(step)}</span><span aria-hidden="true">${position(indexed)}</span></span>
      ${menu(text.speed, speeds, String(speed), (speed) => host.set({ speed }))}
    </span>`;
}
