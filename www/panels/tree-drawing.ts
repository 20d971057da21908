// The items of a search tree, as they look at one step.
import { nothing, type SVGTemplateResult, svg } from "lit-html";
import type { ItemKind } from "#wasm";
import { compact } from "../base/format.js";
import { repeat } from "../kit/drawing/directives.js";
import { mark } from "../kit/drawing/marks.js";
import type { Messages } from "../kit/messages/index.js";
import type { Step } from "../kit/step.js";
import { labelWidth, type Placed } from "./tree-layout.js";

const RADIUS = 8;
/** An edge ends in its label, this far above the item. */
const LABEL_HEIGHT = 25;

export interface TreeScene {
  visible: Placed[];
  /** Whether the tree is drawn whole, with nothing folded. */
  whole: boolean;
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
  const isStub = ({ item }: Placed) => item.kind === "refused" || item.kind === "cutoff";
  const edges = (chosen: (placed: Placed) => boolean) =>
    visible
      .filter(chosen)
      .map(scene.whole ? straightEdge : squareEdge)
      .join("");
  const items = repeat(
    visible,
    ({ item }) => item.id,
    (placed) => drawItem(placed, path.has(placed), scene),
  );
  return svg`
    <g aria-hidden="true">
      <path class="edge stub" d=${edges(isStub)}/>
      <path class="edge" d=${edges((placed) => !isStub(placed))}/>
      <path class="edge on-path" d=${edges((placed) => path.has(placed) && !isStub(placed))}/>
      <path class="edge stub on-path" d=${edges((placed) => placed === current && isStub(placed))}/>
      ${visible.map((placed) => (placed.item.kind === "memo" ? drawMemoLink(placed, scene) : nothing))}
    </g>
    ${items}`;
}

function drawLabel(label: string): SVGTemplateResult {
  const width = labelWidth(label) - 2;
  return svg`<rect class="tag" x=${-width / 2} y=${-LABEL_HEIGHT} width=${width} height="14" rx="3"/><text class="label" y="-14">${label}</text>`;
}

function straightEdge({ parent, x, y, item }: Placed): string {
  return parent ? `M${parent.x} ${parent.y}L${x} ${y - (item.label ? LABEL_HEIGHT : 4)}` : "";
}

/** The rows of a folded tree are wide, and straight edges would run through the items beside them. */
function squareEdge({ parent, x, y, item }: Placed): string {
  return parent
    ? `M${parent.x} ${parent.y}V${y - LABEL_HEIGHT - 4}H${x}V${y - (item.label ? LABEL_HEIGHT : 4)}`
    : "";
}

/** To the node that worked the value out, or to the folded subtree that holds it. */
function drawMemoLink(hit: Placed, { visible, current }: TreeScene): SVGTemplateResult {
  const { x, y } = visible.findLast(({ item }) => item.id <= (hit.item.source ?? 0)) ?? hit;
  const sag = Math.max(y, hit.y) + 14 + Math.min(26, Math.abs(x - hit.x) / 6);
  return svg`<path class="memo-link ${hit === current ? "lit" : ""}" d="M${hit.x} ${hit.y}Q${(x + hit.x) / 2} ${sag} ${x} ${y}"/>`;
}

function drawItem(placed: Placed, onPath: boolean, scene: TreeScene): SVGTemplateResult {
  const { item, x, y, depth, children } = placed;
  const { step, text, valueText } = scene;
  // A whole tree knows the future; a leaf is judged only on the step after it is entered.
  const judged = step.step > item.id || !["solution", "repeat", "failed"].includes(item.kind);
  const kind: ItemKind = judged ? item.kind : "node";
  const returned = kind === "memo" || (item.end !== undefined && item.end <= step.step);
  const value = returned ? valueText?.(item.value) : undefined;
  const description = text.watch.tree.item(item.label, kind, item.nodes, item.solutions, value);
  const fruitful = returned && item.value ? "fruitful" : "";

  const valueLabel = value && value.length < 4 ? svg`<text class="value" y="3.4">${value}</text>` : nothing;
  const foldHandle = svg`<g data-fold><circle class="handle" cx="14" cy="3" r="6"/><path class="edge" d="M11 3h6"/></g>`;
  const shape = {
    node: () => svg`
      <circle class="node ${onPath ? "on-path" : ""} ${fruitful}" r=${RADIUS}/>${valueLabel}
      ${returned && !onPath && scene.opened.has(item.id) ? foldHandle : nothing}`,
    // The apex is the node itself, and the rest its subtree.
    folded: () => svg`
      <g data-fold>
        <path class="fold ${fruitful}" d="M-2-5h4L15 13H-15Z"/>
        <text class="size" y="10.5">${compact(item.nodes)}</text>
      </g>
      ${item.solutions ? mark("solution", 0, -4, 6) : svg`<circle class="node ${fruitful}" cy="-5" r="4"/>`}`,
    solution: () => mark("solution", 0, 0, 10),
    repeat: () => mark("remembered", 0, 0, 9),
    failed: () => svg`<circle class="node" r=${RADIUS}/>${mark("pruned", 0, 0, 5.5)}`,
    refused: () => mark("pruned", 0, 0, 6),
    cutoff: () => svg`<path class="mark pruned" d="M-7 0 7-5M-7 6 7 1"/>`,
    memo: () => svg`${mark("remembered", 0, 0, 11)}${valueLabel}`,
  }[kind]();

  const isCurrent = placed === scene.current;
  const hasChildren = children[0] && children[0].item.id <= step.step;
  return svg`
    <g class="item ${kind} ${placed === scene.cursor ? "cursor" : ""}" transform="translate(${x} ${y})"
      id="item-${item.id}" data-step=${item.id} role="treeitem" aria-level=${depth + 1}
      aria-expanded=${kind === "folded" ? "false" : hasChildren ? "true" : nothing}
      aria-current=${isCurrent ? "step" : nothing}>
      <title>${description}</title>
      <rect class="target" x="-13" y="-24" width="26" height="38" rx="5"/>
      ${item.label ? drawLabel(item.label) : nothing}
      ${isCurrent ? svg`<circle class="halo" r="11"/>` : nothing}
      ${shape}
    </g>`;
}
