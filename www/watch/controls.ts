// The transport: play, step, scrub, speed.
import { html, nothing, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon, iconButton, menu } from "../drawing/buttons.js";
import { inlineMark } from "../drawing/marks.js";
import { grouped } from "../messages/format.js";
import { MOVES, type Move } from "./moves.js";
import type { Watch } from "./watch.js";

/** Steps a second, from one up to the whole run in a few seconds. */
export function speedsFor(chosen: number, steps: number): number[] {
  const speeds = [1, 2, 4, 10, 30, 100];
  for (let speed = 100; speed * 4 < steps; speed *= 10) speeds.push(speed * 10);
  return [...new Set([...speeds, chosen])].sort((a, b) => a - b);
}

export function drawControls(watch: Watch, tools: TemplateResult | undefined): TemplateResult {
  const { host, session, player, step } = watch;
  const text = host.text.watch;
  const { speed } = host.options;
  const [first, last] = [session?.range.first ?? 0, session?.last ?? 0];
  const [atStart, atEnd] = [{ disabled: step <= first }, { disabled: session?.atEnd ?? true }];
  const make = (move: Move) => () => watch.queue(move);
  const overview = session?.runs[0].overview;
  const hasTree = session?.runs[0].hasTree ?? true;
  const never = (count: number | undefined) => count === 0 && overview?.status !== "indexing";
  const hops = (meaning: "solution" | "pruned", [before, after]: string[], previous: Move, next: Move) =>
    html`<span class="hops">${iconButton("back", before ?? "", make(previous), atStart)}${inlineMark(meaning)}${iconButton("forward", after ?? "", make(next), atEnd)}</span>`;
  const position = text.position(step, session?.indexed ?? 0, session?.indexing ?? false);
  const marks = (overview?.marks ?? []).filter((mark) => mark >= first && mark <= last);
  const ticks = marks.map((mark) => `M${((mark - first) / (last - first || 1)).toFixed(4)} 0v1`).join("");
  const speeds = speedsFor(speed, session?.indexed ?? 0).map((value): [string, string] => [
    String(value),
    text.perSecond(grouped(value)),
  ]);

  return html`<div class="controls" part="controls">
<span class="transport">${iconButton("first", text.first, make(MOVES.first), atStart)}${iconButton("back", text.back, make(MOVES.back), atStart)}
<button class="primary play" @click=${() => player.toggle()}>${icon(player.playing ? "pause" : "play")}<span>${player.playing ? text.pause : text.play}</span></button>
${iconButton("forward", text.forward, make(MOVES.forward), atEnd)}${iconButton("last", text.last, make(MOVES.last), atEnd)}</span>
<span class="timeline"><span class="scrubber"><svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">${svg`<path d=${ticks}/>`}</svg>
<input type="range" aria-label=${text.scrubber} aria-valuetext=${position} min=${first} max=${last} .value=${live(String(watch.scrubbedTo ?? step))} @input=${(event: Event) => watch.scrub((event.target as HTMLInputElement).valueAsNumber)}></span>
<span class="position"><span>${position}</span><span aria-hidden="true">${text.position(session?.indexed ?? 0, session?.indexed ?? 0, session?.indexing ?? false)}</span></span></span>
<span class="leaps">${menu(text.speed, speeds, String(speed), (speed) => host.set({ speed }))}
${hasTree ? html`<span class="calls">${iconButton("over", text.over, make(MOVES.over), atEnd)}${iconButton("out", text.out, make(MOVES.out), atEnd)}</span>` : nothing}
${never(overview?.counts.solutions) ? nothing : hops("solution", text.solutionHops, MOVES.previousSolution, MOVES.nextSolution)}
${never(overview?.counts.pruned) ? nothing : hops("pruned", text.pruneHops, MOVES.previousPrune, MOVES.nextPrune)}${tools}</span>
</div>`;
}
