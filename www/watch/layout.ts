// One lane with the controls, or two side by side with their comparison.
import { html, type TemplateResult } from "lit-html";
import { drawComparison } from "../panels/comparison.js";
import { drawControls } from "./controls.js";
import { areasOf, type Lane } from "./lane.js";
import type { WatchState } from "./state.js";

/** Above this many steps a second, motion cannot finish before the next step and only smears. */
const FASTEST_ANIMATED = 5;

export function drawWatch(
  watch: WatchState,
  lanes: Lane[],
  tools: TemplateResult | undefined,
): TemplateResult {
  const { session, host, player } = watch;
  const strategies = session?.runs.map(({ strategy }) => strategy) ?? host.options.strategies;
  const drawn = strategies.map((_, index) => {
    const moment = session?.moments[index];
    return (moment && lanes[index]?.draw(moment)) ?? placeholder(watch);
  });
  const controls = drawControls(watch, tools);
  const hurried = (player.playing && host.options.speed > FASTEST_ANIMATED) || watch.scrubbedTo !== undefined;
  const pace = hurried ? "hurried" : "";
  const [only, other] = drawn;
  if (only && !other)
    return html`<div class="lane groups-${only.areas.length} ${pace}">${only.content}${controls}</div>`;

  const names = watch.watchable.strategyNames(host.text);
  const named = drawn.map(({ areas, content }, index) => {
    const name = names[strategies[index] ?? ""] ?? "";
    return html`
      <div class="lane groups-${areas.length}" role="group" aria-label=${name}>
        <div class="lane-name"><i class="swatch lane-${index}"></i>${name}</div>
        ${content}
      </div>`;
  });
  const comparison = session
    ? drawComparison(session.runs, names, host.text)
    : html`<div class="comparison"></div>`;
  return html`<div class="lanes ${pace}">${named}</div>${controls}${comparison}`;
}

/** Holds the figure's place until it starts, so that the page does not jump. */
function placeholder({ panels }: WatchState) {
  const areas = areasOf(panels);
  return {
    areas,
    content: html`${areas.map((area) => html`<div class="area-${area}"></div>`)}<div class="status"></div>`,
  };
}
