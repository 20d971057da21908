// The program's state as a drawing: a list or a string as tiles, and a list of rows as a grid.
import { nothing, type SVGTemplateResult, svg } from "lit-html";
import type { CodeScene, StatePicture } from "#recording";
import { letter } from "../../kit/drawing/letter.js";
import { mark } from "../../kit/drawing/marks.js";
import type { Picture, Step } from "../../kit/step.js";
import type { Value } from "../../kit/value.js";
import { valueText } from "../../kit/value-text.js";
import { faceOf, marksOf, rowsOf } from "./cells.js";
import { clip, columnsOf } from "./clip.js";
import { trailAt, trailName } from "./trail.js";
import type { Words } from "./words.js";

const WIDTH = 440;
const HEIGHT = 330;
/** The room for a line of text above the cells, and below tiles. */
const CAPTION = 38;
const MOST_TILES = 64;
/** In columns. */
const LONGEST_FACE = { tile: 12, grid: 4 };
/** Smaller text could not be read, so a cell is only shaded. A caption's is as in picture.css. */
const FONT = { smallest: 11, caption: 24, largest: 68 };

/** What programs put in a cell that is free. */
const BLANKS: Value[] = [".", "", " ", "_", "-", "0", 0, -1, false, null];

/** How a step shows the cells that it is about, by its anchor. */
const MARKED: Record<string, string> = { prune: "pruned", undo: "twin" };

interface Cell {
  face: string;
  /** A class of letter.css or picture.css. */
  state: string;
}

interface Extent {
  longest: number;
  widest: number;
}

export class Painter {
  readonly #states: StatePicture[];
  readonly #trail: string | undefined;
  readonly #extents = new Map<string, Extent>();

  /** `samples` are scenes from all over the run, the earliest first. Tiles are sized for them all, so that none jumps. */
  constructor(
    samples: CodeScene[],
    private readonly language: string,
  ) {
    this.#states = samples.flatMap(({ picture }) => picture ?? []);
    this.#trail = trailName(samples);
  }

  get hasState(): boolean {
    return this.#states.length > 0;
  }

  picture({ focus, event, anchors }: Step<CodeScene>, words: Words): Picture {
    const state = focus.scene.picture;
    const sized = (description: string, content: SVGTemplateResult) => ({
      width: WIDTH,
      height: HEIGHT,
      description,
      content,
    });
    if (!state) return sized(words.noState, caption(words.noState, HEIGHT / 2));

    const isSolution = event.kind === "solution";
    const tint = isSolution ? "solution" : "placed";
    const rows = this.#cells(state, tint);
    const paint = ([row = 0, column = 0]: number[], look: string) => {
      const cell = rows[row]?.[column];
      if (cell) cell.state = look;
    };
    const trail = this.#trail ? trailAt(focus.scene, this.#trail) : undefined;
    for (const place of trail ?? []) paint(place, isSolution ? tint : "state-visited");
    for (const [row = 0, column = 0] of marksOf(state)) {
      // An item that was just taken off the end leaves its place.
      if (column === rows[row]?.length && column < MOST_TILES) rows[row].push({ face: "", state: "" });
      paint([row, column], MARKED[anchors[0] ?? ""] ?? "current");
    }

    const written = valueText(state.value, this.language);
    const isCut = /…["\])]+$/.test(written) || (rows[0]?.length ?? 0) > MOST_TILES;
    const isUndrawn = ([row = 0, column = 0]: number[]) => column >= MOST_TILES || !rows[row];
    const undrawn = state.marked[marksOf(state).findIndex(isUndrawn)];
    const name = undrawn
      ? words.undrawn(`${clip(state.name, 10)}[${undrawn.join("][")}]`)
      : `${state.name}${trail ? ` + ${this.#trail}` : ""}${isCut ? " (…)" : ""}`;
    const { top, content } = state.isGrid
      ? { top: CAPTION, content: drawGrid(rows) }
      : this.#drawTiles(state.name, rows[0] ?? [], focus.call);
    return sized(
      `${state.name} = ${clip(written, 300)}`,
      svg`${caption(name, top - 14, isSolution)}${content}`,
    );
  }

  /** A solution's grid, 100 units square. */
  thumbnail(state: StatePicture): SVGTemplateResult {
    const rows = this.#cells(state, "solution");
    const [down, across] = sizeOf(rows);
    const side = 96 / Math.max(down, across);
    return drawCells(rows, [50 - (across * side) / 2, 50 - (down * side) / 2], side, 0);
  }

  #face(value: Value, isGrid: boolean): string {
    const written = faceOf(value, this.language);
    if (!isGrid) return clip(written, LONGEST_FACE.tile);
    if (value === null || value === false) return ".";
    return value === true ? "✓" : clip(written, LONGEST_FACE.grid);
  }

  /** What the search has written is told apart from what it was given. */
  #cells(state: StatePicture, written: string): Cell[][] {
    const first = this.#states.find(({ name }) => name === state.name);
    const given = first ? rowsOf(first) : [];
    const rows = rowsOf(state);
    // What is left of a list that shrinks is not where it began, and was not written either.
    const hasShrunk = (rows[0]?.length ?? 0) < (given[0]?.length ?? 0);
    return rows.map((values, row) =>
      values.map((value, column) => {
        const face = this.#face(value, state.isGrid);
        const before = given[row]?.[column];
        const isGiven = hasShrunk || (before !== undefined && this.#face(before, state.isGrid) === face);
        const rest = state.isGrid ? "state-given" : written === "solution" ? written : "";
        return { face, state: isGiven ? (BLANKS.includes(value) ? "state-blank" : rest) : written };
      }),
    );
  }

  /** The most items that a list has in any sample, and the columns of the widest. */
  #extentOf(name: string): Extent {
    let extent = this.#extents.get(name);
    if (!extent) {
      const lists = this.#states.filter((state) => state.name === name && !state.isGrid).flatMap(rowsOf);
      const widths = lists.flat().map((value) => columnsOf(this.#face(value, false)));
      extent = { longest: Math.max(0, ...lists.map(({ length }) => length)), widest: Math.max(0, ...widths) };
      this.#extents.set(name, extent);
    }
    return extent;
  }

  /** The tiles with the call under them, and where they begin. */
  #drawTiles(name: string, cells: Cell[], call: string): { top: number; content: SVGTemplateResult } {
    const { longest, widest } = this.#extentOf(name);
    const count = Math.min(MOST_TILES, Math.max(1, cells.length, longest));
    const columns = Math.max(widest, ...cells.map(({ face }) => columnsOf(face)));
    // In ems: a tile, and the row that holds it with its index.
    const [wide, tall] = [Math.max(1.7, 0.61 * columns + 0.9), 2.6];
    const fontFor = (across: number) =>
      Math.min(
        FONT.largest,
        (WIDTH - 16) / across / wide,
        (HEIGHT - 2 * CAPTION) / Math.ceil(count / across) / tall,
      );
    // One row reads best, so it is kept for as long as it is legible.
    const acrosses = Array.from({ length: count }, (_, index) => count - index);
    const across =
      acrosses.find((across) => fontFor(across) >= 22) ??
      acrosses.reduce((best, across) => (fontFor(across) > fontFor(best) ? across : best));
    const font = fontFor(across);
    const down = Math.ceil(count / across);

    const drawTile = (_: unknown, index: number) => {
      const { face, state } = cells[index] ?? { face: "", state: "empty" };
      const x = WIDTH / 2 + ((index % across) + 0.5 - across / 2) * wide * font;
      const y = HEIGHT / 2 + (Math.floor(index / across) + 0.35 - down / 2) * tall * font;
      return svg`${drawCell({ face, state }, [x, y], [(wide - 0.17) * font, 1.6 * font], font)}
        ${drawIndex(index, x, y + 0.8 * font + Math.min(18, 0.45 * font), Math.min(22, 0.75 * font))}`;
    };
    const top = HEIGHT / 2 - (down * tall * font) / 2;
    const foot = caption(call, HEIGHT - top + FONT.caption);
    return { top, content: svg`${Array.from({ length: count }, drawTile)}${foot}` };
  }
}

function caption(text: string, y: number, isStarred = false): SVGTemplateResult {
  const line = clip(text, isStarred ? 25 : 30);
  const left = (WIDTH - 0.61 * FONT.caption * columnsOf(line)) / 2;
  return svg`<text class="state-caption" x=${WIDTH / 2} y=${y}>${line}</text>
    ${isStarred ? mark("solution", left - 18, y - 8, 12) : nothing}`;
}

function drawIndex(index: number, x: number, y: number, font: number): SVGTemplateResult {
  return svg`<text class="state-index" x=${x} y=${y} dy="0.35em" font-size=${font}>${index}</text>`;
}

/** A cross tells a refused cell by more than its colour. */
function drawCell({ face, state }: Cell, at: [number, number], size: [number, number], font: number) {
  const radius = Math.min(8, size[1] / 4);
  const cross =
    state === "pruned" ? mark("pruned", size[0] / 2 - radius, radius - size[1] / 2, radius) : undefined;
  return letter(face, state, at, size, font, cross);
}

function sizeOf(rows: Cell[][]): [down: number, across: number] {
  return [rows.length, Math.max(1, ...rows.map(({ length }) => length))];
}

function drawGrid(rows: Cell[][]): SVGTemplateResult {
  const [down, across] = sizeOf(rows);
  const margin = 24;
  const side = Math.min(88, (WIDTH - 3 * margin) / across, (HEIGHT - CAPTION - margin) / down);
  const left = (WIDTH - across * side) / 2;
  const top = (HEIGHT + CAPTION + margin - down * side) / 2 - 4;
  const stride = Math.ceil(28 / side);
  const indices = (count: number, draw: (index: number, along: number) => SVGTemplateResult) =>
    Array.from({ length: Math.ceil(count / stride) }, (_, nth) =>
      draw(nth * stride, (nth * stride + 0.5) * side),
    );
  return svg`
    ${indices(across, (index, along) => drawIndex(index, left + along, top - 11, 17))}
    ${indices(down, (index, along) => drawIndex(index, left - 16, top + along, 17))}
    ${drawCells(rows, [left, top], side, FONT.smallest)}`;
}

function drawCells(rows: Cell[][], [left, top]: [number, number], side: number, smallest: number) {
  const draw = ({ face, state }: Cell, row: number, column: number) => {
    const font = side * Math.min(0.62, 1.35 / columnsOf(face));
    const at: [number, number] = [left + (column + 0.5) * side, top + (row + 0.5) * side];
    return drawCell({ face: font < smallest ? "" : face, state }, at, [side * 0.92, side * 0.92], font);
  };
  return svg`${rows.flatMap((cells, row) => cells.map((cell, column) => draw(cell, row, column)))}`;
}
