// The items of a search tree, as they look at one step.
import { nothing, type SVGTemplateResult, svg } from "lit-html";
import type { ItemKind, TreeItem } from "#wasm";
import { compact } from "../base/format.js";
import { repeat } from "../kit/drawing/directives.js";
import { type Meaning, mark } from "../kit/drawing/marks.js";
import type { Messages } from "../kit/messages/index.js";
import { type Caption, placeCaptions, UNDER_STUB } from "./tree-captions.js";
import { holdsCount, REACH } from "./tree-folded.js";
import {
  BOX_HEIGHT,
  captionWidth,
  isStub,
  type Layout,
  type Placed,
  type Size,
  STUB_RISE,
} from "./tree-layout.js";
import { footOf, outlineOf, sideOf, squareEdge, straightEdge, triangleOf } from "./tree-shapes.js";

const HALF = BOX_HEIGHT / 2;
const IN_BOX: Caption = { x: 0, y: 0 };
/** From the middle of a line of text to its baseline. */
const BASELINE = 3.6;
const SIGNS: Partial<Record<ItemKind, Meaning>> = {
  solution: "solution",
  repeat: "remembered",
  failed: "pruned",
  memo: "remembered",
};

export interface TreeScene {
  layout: Layout;
  visible: Placed[];
  /** Whether the tree is drawn whole, with nothing folded. */
  whole: boolean;
  now: number;
  /** The choices of calls entered after this step pass too fast to be read, and are only sketched. */
  fleetingAfter: number;
  current: Placed | undefined;
  /** The item that the keyboard is on. */
  cursor: Placed | undefined;
  opened: ReadonlySet<number>;
  valueText: ((value: number) => string) | undefined;
  text: Messages;
}

export function drawTree(scene: TreeScene): SVGTemplateResult {
  const { visible, current, whole, now } = scene;
  const path = new Set<Placed>();
  for (let placed = current; placed; placed = placed.parent) path.add(placed);
  const captions = whole ? placeCaptions(scene.layout, visible, [...path]) : undefined;
  const isDeadEnd = ({ item }: Placed) => isStub(item) || item.kind === "failed";
  const edges = (chosen: (placed: Placed) => boolean) =>
    visible
      .filter(chosen)
      .map(whole ? straightEdge : squareEdge)
      .join("");
  const captionOf = (placed: Placed) => {
    if (captions) return captions.get(placed);
    return isStub(placed.item) && captionWidth(placed.item.label) <= placed.width ? UNDER_STUB : undefined;
  };
  const isFleeting = (placed: Placed) =>
    !path.has(placed) && (placed.parent?.item.id ?? 0) > scene.fleetingAfter;
  const fleeting = visible.filter(isFleeting);
  // Along the path, an item takes over the elements of the last one in its place, which mostly had its label too.
  const keyOf = (placed: Placed) => {
    const { item, parent } = placed;
    if (whole || !parent || parent.item.end !== undefined) return item.id;
    return path.has(placed) ? "on the path" : `choice ${parent.children.indexOf(placed)}`;
  };
  // Each row moves as one, so that little else changes from one step to the next.
  const rows = (whole ? [visible] : rowsAlongPath(visible)).map((row, index) => {
    const drawn = row.filter((placed) => !isFleeting(placed));
    const origin = (index && drawn[0]?.x) || 0;
    const items = repeat(drawn, keyOf, (placed) =>
      drawItem(placed, origin, path.has(placed), captionOf(placed), scene),
    );
    return index ? svg`<g transform="translate(${origin})">${items}</g>` : items;
  });
  return svg`
    <g aria-hidden="true">
      <path class="edge stub" d=${edges(isDeadEnd)}/>
      <path class="edge" d=${edges((placed) => !isDeadEnd(placed))}/>
      <path class="edge on-path" d=${edges((placed) => path.has(placed) && !isStub(placed.item))}/>
      <path class="edge stub on-path" d=${edges((placed) => placed === current && isStub(placed.item))}/>
      <path class="edge winning" d=${edges((placed) => isWinning(placed, now))}/>
      ${visible.filter(({ item }) => item.kind === "memo").map((hit) => drawMemoLink(hit, scene))}
      ${fleeting.length ? drawSketch(fleeting) : nothing}
    </g>
    ${rows}`;
}

/** The root, and then the choices of each call in progress, with whatever is open below them. */
function rowsAlongPath(visible: Placed[]): Placed[][] {
  const rows: Placed[][] = [];
  for (const placed of visible) {
    const { parent } = placed;
    if (!parent || (parent.item.end === undefined && parent.children[0] === placed)) rows.push([]);
    rows.at(-1)?.push(placed);
  }
  return rows;
}

/** Many items as three paths without labels, which cost a small part of what their own elements would. */
function drawSketch(items: Placed[]): SVGTemplateResult {
  const shapes = (chosen: (item: TreeItem) => boolean) =>
    items
      .filter(({ item }) => chosen(item))
      .map(
        (placed) =>
          `M${placed.x} ${placed.y}${outlineOf(placed)}M${placed.x} ${placed.y}${triangleOf(placed)}`,
      )
      .join("");
  return svg`
    <g class="sketch">
      <path class="cross" stroke-width="1.5" d=${shapes(isStub)}/>
      <path class="node" d=${shapes((item) => !isStub(item) && !item.value)}/>
      <g class="fruitful"><path class="node" d=${shapes((item) => item.value > 0)}/></g>
    </g>`;
}

/** Whether this is the choice that settled its parent, which the cutoff comes straight after. */
function isWinning(placed: Placed, now: number): boolean {
  const last = placed.parent?.children.at(-1)?.item;
  return last?.kind === "cutoff" && last.id <= now && placed.parent?.children.at(-2) === placed;
}

/** To the node that worked the value out, or to the folded subtree that holds it. */
function drawMemoLink(hit: Placed, { visible, current }: TreeScene): SVGTemplateResult {
  const { x, y } = visible.findLast(({ item }) => item.id <= (hit.item.source ?? 0)) ?? hit;
  const sag = Math.max(y, hit.y) + 14 + Math.min(14, Math.abs(x - hit.x) / 6);
  return svg`<path class="memo-link ${hit === current ? "lit" : ""}" d="M${hit.x} ${hit.y}Q${(x + hit.x) / 2} ${sag} ${x} ${y}"/>`;
}

function drawItem(
  placed: Placed,
  origin: number,
  onPath: boolean,
  caption: Caption | undefined,
  scene: TreeScene,
): SVGTemplateResult {
  const { item, x, y, depth, children, width, text, fold } = placed;
  const { now, whole, valueText } = scene;
  // A whole tree knows the future; a leaf is judged only on the step after it is entered.
  const judged = now > item.id || !["solution", "repeat", "failed"].includes(item.kind);
  const kind: ItemKind = judged ? item.kind : "node";
  const returned = kind === "memo" || (item.end !== undefined && item.end <= now);
  const value = returned ? valueText?.(item.value) : undefined;
  const winning = isWinning(placed, now);
  const words = scene.text.watch.tree;
  const name = text && text !== item.label && item.label ? `${item.label}: ${text}` : item.label;
  const description = words.item(name, kind, item.nodes, item.solutions, value);

  const isCurrent = placed === scene.current;
  const isOpen = children[0] && children[0].item.id <= now;
  const side = sideOf(placed);
  const extras = [
    text !== undefined && caption && drawCaption(item.label, caption),
    fold && drawFold(placed, fold),
    returned && !onPath && scene.opened.has(item.id) && FOLD_HANDLE,
    !isStub(item) && drawSign(placed, kind, side, value),
    winning && text !== undefined && tick(-side, -HALF),
  ].filter(Boolean);
  const label = text === undefined ? caption : IN_BOX;
  const states = `${onPath ? " on-path" : ""}${returned && item.value ? " fruitful" : ""}${placed === scene.cursor ? " cursor" : ""}`;
  return svg`<g class="item ${kind}${states}" transform="translate(${x - origin} ${y})" id="item-${item.id}"
      data-step=${item.id} role="treeitem" aria-level=${depth + 1}
      aria-expanded=${fold ? "false" : isOpen ? "true" : nothing} aria-current=${isCurrent ? "step" : nothing}
    ><title>${winning ? words.winning(description) : description}</title><rect
      class="target" x=${-width / 2} y="-10" width=${width} height=${whole ? 20 : 10 + REACH} rx="4"
    />${isCurrent ? drawHalo(placed, side) : nothing}<path class=${isStub(item) ? "cross" : "node"} d=${text === undefined && SIGNS[kind] ? "" : outlineOf(placed)}
      stroke-width=${isStub(item) ? 0.3 * placed.radius : 1}
    /><text class=${text === undefined ? "caption" : "label"} x=${label?.x ?? 0} y=${(label?.y ?? 0) + BASELINE}
    >${label ? (text ?? item.label) : ""}</text>${extras.length ? extras : nothing}</g>`;
}

function drawHalo({ item, text }: Placed, side: number): SVGTemplateResult {
  const [across, down] = text === undefined ? [side + 1.5, side + 1.5] : [side + 2.5, HALF + 2.5];
  const middle = isStub(item) ? -STUB_RISE : 0;
  return svg`<rect class="halo" x=${-across} y=${middle - down} width=${2 * across} height=${2 * down} rx=${text ? 7 : down}/>`;
}

function drawCaption(label: string, { x, y }: Caption): SVGTemplateResult {
  return svg`<text class="caption" x=${x} y=${y + BASELINE}>${label}</text>`;
}

function drawFold(placed: Placed, fold: Size): SVGTemplateResult {
  const base = footOf(placed) + fold.height;
  const count = compact(placed.item.nodes);
  const hasRoom = placed.text !== undefined || captionWidth(count) <= placed.width + 2;
  return svg`<path class="fold" data-fold d=${triangleOf(placed)}
    /><text class="size" y=${holdsCount(fold) ? base - 2 : base + 9}>${hasRoom ? count : ""}</text>`;
}

/** Where the triangle was, so that a second click folds it again. */
const FOLD_HANDLE = svg`<g data-fold><circle class="handle" cy="18" r="6.5"/><path class="edge" d="M-3 18h6"/></g>`;

/** What became of a node: a star, cross or diamond at its corner, or its value at its side. */
function drawSign({ item, text, radius }: Placed, kind: ItemKind, side: number, value: string | undefined) {
  const sign = kind === "folded" && item.solutions ? "solution" : SIGNS[kind];
  if (text === undefined) return sign && mark(sign, 0, 0, sign === "solution" ? radius + 1.5 : radius);
  if (!value || value.length > 2 || (kind !== "node" && kind !== "memo"))
    return sign && mark(sign, side - 1, -HALF, sign === "pruned" ? 4.5 : 5.5);
  // A diamond is wider than a disc, and stands higher to clear the label.
  const [x, y] = [side + 3, sign ? -HALF : -4];
  const badge = sign ? mark(sign, x, y, 8.5) : svg`<circle class="badge" cx=${x} cy=${y} r="6"/>`;
  return svg`${badge}<text class="value" x=${x} y=${y + 3}>${value}</text>`;
}

/** The sign of a winning move. */
export function tick(x: number, y: number): SVGTemplateResult {
  return svg`<circle class="winner" cx=${x} cy=${y} r="5"/><path class="tick" d="M${x - 2.4} ${y}l1.8 2 3-4"/>`;
}
