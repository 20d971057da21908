// Two strategies' nodes at each depth, and what the better one saved.
import { html, nothing, svg, type TemplateResult } from "lit-html";
import { compact, grouped } from "../base/format.js";
import { icon } from "../kit/drawing/buttons.js";
import { drawTray } from "../kit/drawing/tray.js";
import type { Messages } from "../kit/messages/index.js";
import type { RunView } from "./moment.js";

const [WIDTH, HEIGHT, BASELINE, LEFT, RIGHT] = [440, 96, 80, 40, 12];
const ROUND_STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
/** With less room than this for each depth, a pair of bars would be all outline. */
const LEAST_SLOT = 11;

export function drawComparison(
  runs: RunView[],
  names: Record<string, string>,
  text: Messages,
  isNarrow: boolean,
): TemplateResult {
  const chart = runs.some((run) => run.hasTree) ? drawChart(runs, names, text) : undefined;
  const shown = chart && isNarrow ? drawTray(text.watch.comparison.chart, icon("chart"), chart) : chart;
  return html`<div class="comparison" part="comparison"><p>${verdict(runs, names, text)}</p>${shown}</div>`;
}

function verdict(runs: RunView[], names: Record<string, string>, text: Messages): string {
  const words = text.watch.comparison;
  // A table has no nodes, so against one it is steps that are compared.
  const unit = runs.every((run) => run.hasTree) ? "nodes" : "steps";
  const [better, worse] = runs
    .map(({ strategy, overview }) => ({
      name: names[strategy] ?? strategy,
      cost: unit === "nodes" ? overview.counts.nodes : overview.last + 1,
      complete: overview.status === "complete",
    }))
    .sort((a, b) => a.cost - b.cost);
  if (!better?.complete || !worse)
    return runs.some((run) => run.indexing) ? words.counting : words.unfinished;
  if (better.cost === worse.cost && worse.complete) return words.equal(better.cost, unit);
  // Rounded down, so that a saving never reads as 100%.
  const percent = Math.floor((1000 * (worse.cost - better.cost)) / worse.cost) / 10;
  return words.saved(better, worse, unit, percent);
}

function drawChart(runs: RunView[], names: Record<string, string>, text: Messages): TemplateResult {
  const series = runs.map(({ overview }) => overview.depths);
  const depths = Math.max(...series.map((counts) => counts.length));
  const most = Math.max(2, ...series.flat());
  // On a linear scale, the smaller search would often be too small to see.
  const heightOf = (count: number) => 3 + ((BASELINE - 19) * Math.log(count)) / Math.log(most);
  const slot = Math.min(44, (WIDTH - LEFT - RIGHT) / depths);
  const labelEvery = ROUND_STRIDES.find((stride) => stride * slot >= (depths > 30 ? 32 : 18)) ?? depths;
  const drawBars = (counts: number[], lane: number) =>
    counts.map(
      (count, depth) =>
        svg`<rect class="lane-${lane}" x=${LEFT + slot * (depth + 0.12 + lane * 0.4)} y=${BASELINE - heightOf(count)} width=${slot * 0.36} height=${heightOf(count)}><title>${grouped(count)}</title></rect>`,
    );
  const drawArea = (counts: number[], lane: number) => {
    const top = counts.map((count) => `V${BASELINE - heightOf(count)}h${slot}`).join("");
    return svg`<path class="area lane-${lane}" d="M${LEFT} ${BASELINE}${top}V${BASELINE}z"/>`;
  };
  const bars = series.map<unknown>(slot < LEAST_SLOT ? drawArea : drawBars);
  const labels = Array.from({ length: depths }, (_, depth) =>
    depth % labelEvery
      ? nothing
      : svg`<text x=${LEFT + slot * (depth + 0.5)} y=${HEIGHT - 3} text-anchor="middle">${depth}</text>`,
  );
  const title = text.watch.comparison.chart;
  const description = runs
    .map(({ strategy, overview }) => `${names[strategy]}: ${overview.depths.join(", ")}`)
    .join("; ");
  return html`
    <svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}. ${description}">
      <text x=${LEFT} y="10">${title}</text>
      <path d="M${LEFT} ${BASELINE}h${slot * depths}M${LEFT} 16h${slot * depths}"/>
      <text x=${LEFT - 4} y="20" text-anchor="end">${compact(most)}</text>
      <text x=${LEFT - 4} y=${BASELINE} text-anchor="end">1</text>
      ${bars}${labels}
    </svg>`;
}
