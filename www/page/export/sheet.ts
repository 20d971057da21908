// Lays shots out like a figure in a book: the picture, the tree beside it, and the words below.
import { type Framing, frame } from "./framing.js";
import type { Box, Drawing, Look, Shot } from "./studio.js";
import { lineBreaker } from "./wrap.js";
import { escapeXml, textElement } from "./xml.js";

const PADDING = 20;
const GAP = 28;
const HEADING_HEIGHT = 32;
const SENTENCE_SIZE = 16;
const CAPTION_SIZE = 15;
const SMALL_SIZE = 13;
const LINE_HEIGHT = 22;
/** Room below a last baseline. */
const DESCENT = 5;
const MARK_SIZE = 20;
const INDENT = MARK_SIZE + 8;
/** Any narrower, and the step and the counters would not share a line. */
const LEAST_WIDTH = 480;
const ROOM = { alone: [480, 400], board: [360, 340], beside: [620, 380] } as const;

/** One window of the sheet, with what it shows in each frame. */
export interface Layer {
  window: Box;
  frames: { transform?: string; shapes: string[] }[];
}

export interface Sheet {
  width: number;
  height: number;
  title: string;
  description: string;
  look: Look;
  frameCount: number;
  /** Back to front. */
  layers: Layer[];
}

export interface Design {
  look: Look;
  title: string;
  withTree: boolean;
  /** The strategies' names, when two are compared. */
  headings: string[];
  /** What the better of two strategies saves; otherwise empty. */
  verdict: string;
  /** The author's caption, or empty. */
  caption: string;
  /** The key to a tree's triangles. */
  foldKey: string;
  stepLabel(step: number): string;
}

/** `frames` has a shot of each strategy for each frame. */
export function layOutSheet(frames: Shot[][], design: Design): Sheet {
  const last = frames.at(-1) ?? [];
  const films = last.map((_, index) => frames.flatMap((shots) => shots[index] ?? []));
  const lanes = films.map((shots) => laneOf(shots, films, design));
  const laneWidth = Math.max(LEAST_WIDTH, ...lanes.map(({ width }) => width));
  const layers: Layer[] = [];
  let [x, y, width, height] = [PADDING, PADDING, 0, 0];
  for (const [index, lane] of lanes.entries()) {
    const bottom = lane.draw(layers, { x, y, width: laneWidth }, design.headings[index]);
    [width, height] = [x + laneWidth + PADDING, Math.max(height, bottom + PADDING)];
    // Compared strategies stand side by side, unless their trees make them too wide for that.
    if (design.withTree) y = bottom + GAP;
    else x += laneWidth + GAP;
  }
  const hasFolds = design.withTree && frames.flat().some(({ folded }) => folded);
  const foot = footOf(design, hasFolds, width - 2 * PADDING);
  if (foot) {
    const window = { x: PADDING, y: height, width: width - 2 * PADDING, height: foot.height };
    layers.push({ window, frames: frames.map(() => ({ shapes: foot.shapes })) });
    height += foot.height + PADDING - DESCENT;
  }
  const sentences = last.map((shot) =>
    shot.description ? `${shot.sentence} (${shot.description})` : shot.sentence,
  );
  const description = [design.caption, ...sentences, design.verdict].join(" ").trim();
  return {
    width,
    height,
    title: design.title,
    description,
    look: design.look,
    frameCount: frames.length,
    layers,
  };
}

function laneOf(shots: Shot[], everyLane: Shot[][], design: Design) {
  const wanted = design.withTree ? (["board", "beside"] as const) : (["board"] as const);
  const parts = wanted.filter((part) => shots.every((shot) => shot[part]));
  const columns = parts.map((part) => {
    const drawingsIn = (shots: Shot[]) => shots.flatMap((shot) => shot[part] ?? []);
    const drawings = drawingsIn(shots);
    const [width, height] = ROOM[parts.includes("beside") ? part : "alone"];
    const compared = everyLane.map(drawingsIn);
    return { drawings, framing: frame(drawings, width, height, compared) };
  });
  const needed = columns.reduce((sum, { framing }) => sum + GAP + framing.width, -GAP);
  const height = Math.max(...columns.map(({ framing }) => framing.height));

  /** Adds the lane's layers, and gives its bottom edge. */
  const draw = (layers: Layer[], { x, y, width }: Omit<Box, "height">, heading: string | undefined) => {
    const top = heading ? y + HEADING_HEIGHT : y;
    if (heading) {
      const shapes = [text(0, 16, heading, `${font(design.look, "ink", SENTENCE_SIZE)};font-weight:600`)];
      layers.push({ window: { x, y, width, height: HEADING_HEIGHT }, frames: shots.map(() => ({ shapes })) });
    }
    let left = x;
    for (const [index, { drawings, framing }] of columns.entries()) {
      const spare = index === columns.length - 1 ? width - needed : 0;
      layers.push(layerOf(drawings, framing, { x: left, y: top, width: framing.width + spare, height }));
      left += framing.width + GAP;
    }
    return drawStatus(layers, shots, design, { x, y: top + height + 16, width });
  };
  return { width: needed, draw };
}

function drawStatus(layers: Layer[], shots: Shot[], design: Design, { x, y, width }: Omit<Box, "height">) {
  const { look, stepLabel } = design;
  const breakLines = lineBreaker(`${SENTENCE_SIZE}px ${look.font}`, width - INDENT);
  const sentences = shots.map(({ sentence }) => breakLines(sentence));
  const baseline = (line: number) => 28 + line * LINE_HEIGHT;
  const footer = baseline(Math.max(...sentences.map((lines) => lines.length))) + 2;
  const small = `${font(look, "muted", SMALL_SIZE)};font-variant-numeric:tabular-nums`;
  const frames = shots.map(({ step, counters }, index) => ({
    shapes: [
      rule(width, look),
      ...(sentences[index] ?? []).map((line, row) =>
        text(INDENT, baseline(row), line, font(look, "ink", SENTENCE_SIZE)),
      ),
      text(INDENT, footer, stepLabel(step), `${small};font-weight:600`),
      ...(counters.length
        ? [text(width, footer, counters.join("\u2002·\u2002"), `${small};text-anchor:end`)]
        : []),
    ],
  }));
  const marks = shots.map(({ mark }) => mark);
  const markWindow = { x, y: y + baseline(0) - 15.5, width: MARK_SIZE, height: MARK_SIZE };
  layers.push(
    { window: { x, y, width, height: footer + DESCENT }, frames },
    layerOf(marks, frame(marks, MARK_SIZE, MARK_SIZE), markWindow),
  );
  return y + footer;
}

/** What holds for the whole sheet, under a rule: the verdict, the key to any triangles, and the caption. */
function footOf({ look, verdict, foldKey, caption }: Design, hasFolds: boolean, width: number) {
  if (!verdict && !hasFolds && !caption) return undefined;
  const shapes = [rule(width, look)];
  let baseline = 4;
  const write = (words: string, left: number, colour: "ink" | "muted", size: number) => {
    for (const line of lineBreaker(`${size}px ${look.font}`, width - left)(words)) {
      baseline += LINE_HEIGHT;
      shapes.push(text(left, baseline, line, font(look, colour, size)));
    }
  };
  if (verdict) write(verdict, 0, "ink", SENTENCE_SIZE);
  if (hasFolds) {
    const style = `fill:none;stroke:${look.muted};stroke-linejoin:round`;
    shapes.push(`<path d="M10 ${baseline + LINE_HEIGHT - 11}l9 12H1Z" style="${style}"/>`);
    write(foldKey, INDENT, "muted", SMALL_SIZE);
  }
  if (caption) write(caption, 0, "ink", CAPTION_SIZE);
  return { shapes, height: baseline + DESCENT };
}

function rule(width: number, look: Look): string {
  return `<path d="M0 .5H${width}" style="stroke:${look.line}"/>`;
}

function layerOf(drawings: Drawing[], framing: Framing, window: Box): Layer {
  const transforms = framing.place(window);
  return { window, frames: drawings.map(({ shapes }, index) => ({ transform: transforms[index], shapes })) };
}

function font(look: Look, colour: "ink" | "muted", size: number): string {
  return `fill:${look[colour]};font-family:${look.font};font-size:${size}px;font-variant-ligatures:none`;
}

function text(x: number, y: number, content: string, style: string): string {
  return textElement(` x="${x}" y="${y}" style="${escapeXml(style)}"`, escapeXml(content));
}
