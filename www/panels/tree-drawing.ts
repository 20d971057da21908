// The items of a search tree, as they look at one step.
import { nothing, type SVGTemplateResult, svg } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { ItemKind } from "#wasm";
import { mark } from "../drawing/marks.js";
import type { Messages } from "../messages/index.js";
import type { Step } from "../puzzles/puzzle.js";
import type { Placed } from "./tree-layout.js";

const RADIUS = 8;
/** Where an edge stops, above its label. */
const EDGE_GAP = 23;
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export interface TreeScene {
  visible: Placed[];
  step: Step;
  current: Placed | undefined;
  /** The item that the keyboard is on. */
  cursor: Placed | undefined;
  opened: ReadonlySet<number>;
  valueText: ((value: number) => string) | undefined;
  text: Messages;
}

export function drawTree(scene: TreeScene): SVGTemplateResult {
  const { visible, current } = scene;
  const path = new Set<Placed>();
  for (let placed = current; placed; placed = placed.parent) path.add(placed);
  const edges = (chosen: (placed: Placed) => boolean) =>
    visible
      .filter(chosen)
      .map(({ parent, x, y }) => (parent ? `M${parent.x} ${parent.y + RADIUS}L${x} ${y - EDGE_GAP}` : ""))
      .join("");
  const isStub = ({ item }: Placed) => item.kind === "refused" || item.kind === "cutoff";
  return svg`<g aria-hidden="true"><path class="edge stub" d=${edges(isStub)}/><path class="edge" d=${edges((placed) => !isStub(placed))}/>
<path class="edge on-path" d=${edges((placed) => path.has(placed) && !isStub(placed))}/>
<path class="edge stub on-path" d=${edges((placed) => placed === current && isStub(placed))}/>
${visible.map((placed) => (placed.item.kind === "memo" ? drawMemoLink(placed, scene) : nothing))}</g>
${repeat(
  visible,
  ({ item }) => item.id,
  (placed) => drawItem(placed, path.has(placed), scene),
)}`;
}

/** To the node that worked the value out, or to the folded subtree that holds it. */
function drawMemoLink(hit: Placed, { visible, current }: TreeScene): SVGTemplateResult {
  const { x, y } = visible.findLast(({ item }) => item.id <= (hit.item.source ?? 0)) ?? hit;
  const sag = Math.max(y, hit.y) + 14 + Math.min(26, Math.abs(x - hit.x) / 6);
  return svg`<path class="memo-link ${hit === current ? "lit" : ""}" d="M${hit.x} ${hit.y}Q${(x + hit.x) / 2} ${sag} ${x} ${y}"/>`;
}

function drawItem(placed: Placed, onPath: boolean, scene: TreeScene): SVGTemplateResult {
  const { item, x, y, depth } = placed;
  const { step, text, valueText } = scene;
  // A whole tree knows the future; a leaf is judged only on the step after it is entered.
  const judged = step.step > item.id || (item.kind !== "solution" && item.kind !== "failed");
  const kind: ItemKind = judged ? item.kind : "node";
  const returned = kind === "memo" || (item.end !== undefined && item.end <= step.step);
  const value = returned ? valueText?.(item.value) : undefined;
  const opened = returned && !onPath && scene.opened.has(item.id);
  const description = text.watch.tree.item(item.label, kind, item.nodes, item.solutions, value);

  const valueLabel = value && value.length < 4 ? svg`<text class="value" y="3.2">${value}</text>` : nothing;
  const circle = svg`<circle class="node ${onPath ? "on-path" : ""} ${returned && item.value ? "fruitful" : ""}" r=${RADIUS}/>${valueLabel}`;
  const shape = {
    node: () =>
      svg`${circle}${opened ? svg`<g data-fold><circle class="handle" cx="13" cy="6" r="5"/><path class="edge" d="M10 6h6"/></g>` : nothing}`,
    folded: () =>
      svg`<g data-fold><path class="fold ${item.solutions ? "fruitful" : ""}" d="M0 4 11 20H-11Z"/><text class="size" y="30">${compact.format(item.nodes)}</text>${item.solutions ? mark("solution", 0, 15, 4.5) : nothing}</g>${circle}`,
    solution: () => mark("solution", 0, 0, 10),
    failed: () => svg`<circle class="node" r=${RADIUS}/>${mark("pruned", 0, 0, 5.5)}`,
    refused: () => mark("pruned", 0, -2, 5.5),
    cutoff: () => svg`<path class="mark pruned" d="M-7-12l14-6M-7-7l14-6"/>`,
    memo: () => svg`${mark("remembered", 0, 0, 11)}${valueLabel}`,
  }[kind]();
  const isCurrent = placed === scene.current;
  const expanded =
    kind === "folded"
      ? "false"
      : placed.children[0] && placed.children[0].item.id <= step.step
        ? "true"
        : nothing;
  return svg`<g class="item ${kind} ${placed === scene.cursor ? "cursor" : ""}" id="item-${item.id}" data-step=${item.id} role="treeitem" aria-level=${depth + 1} aria-expanded=${expanded} aria-current=${isCurrent ? "step" : nothing} aria-label=${description} transform="translate(${x} ${y})"><title>${description}</title>
<rect class="target" x="-12" y="-22" width="24" height="34" rx="5"/>${isCurrent ? svg`<circle class="halo" cy=${kind === "refused" ? -2 : 0} r="12"/>` : nothing}${shape}<text class="label" y="-13">${item.label}</text></g>`;
}
