// A sheet as a GIF. Each frame holds only the pixels that changed, in a palette of its own.
/*! Includes gifenc (MIT, Copyright 2017 Matt DesLauriers). */
import { GIFEncoder, nearestColorIndex, type Palette, quantize } from "gifenc";
import { durationsOf } from "./plan.js";
import { canvasFor, paintFrame } from "./raster.js";
import type { Sheet } from "./sheet.js";

const SCALE = 1.5;
/** Index 0 means "as before", which leaves 255 for colours. */
const UNCHANGED = 0;
const COLOURS = 255;
/** The commonest colours are kept exactly. Otherwise a flat area would show where it had been repainted. */
const EXACT_COLOURS = 48;
const KEEP_PREVIOUS_FRAME = 1;

export async function gif(sheet: Sheet, speed: number, advance: () => Promise<void>): Promise<Blob> {
  const context = canvasFor(sheet, SCALE);
  const { width, height } = context.canvas;
  const encoder = GIFEncoder();
  // No opaque pixel is 0, so all of the first frame counts as changed.
  let previous = new Uint32Array(width * height);
  for (const [frame, delay] of durationsOf(sheet.frameCount, speed).entries()) {
    await paintFrame(context, sheet, frame);
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const { indices, palette } = changesOf(pixels, previous);
    encoder.writeFrame(indices, width, height, {
      palette,
      delay,
      transparent: frame > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    previous = pixels;
    await advance();
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}

function changesOf(pixels: Uint32Array, previous: Uint32Array): { indices: Uint8Array; palette: Palette } {
  const changed: number[] = [];
  const counts = new Map<number, number>();
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] as number;
    if (pixel === previous[at]) continue;
    changed.push(at);
    counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
  const found = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const exact = found.length <= COLOURS ? found.length : EXACT_COLOURS;
  const colours = found.slice(0, exact).map(channelsOf);
  if (exact < found.length) {
    colours.push(...quantize(new Uint8Array(Uint32Array.from(found.slice(exact)).buffer), COLOURS - exact));
  }
  const indexOf = new Map(found.map((pixel) => [pixel, 1 + nearestColorIndex(colours, channelsOf(pixel))]));
  const indices = new Uint8Array(pixels.length);
  for (const at of changed) indices[at] = indexOf.get(pixels[at] as number) as number;
  return { indices, palette: [[0, 0, 0], ...colours] };
}

function channelsOf(pixel: number): number[] {
  return [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];
}
