// A sheet as pixels.
import type { Sheet } from "./sheet.js";
import { stillSvg, svgAddress } from "./svg.js";

const PNG_SCALE = 2;

export function canvasFor(sheet: Sheet, scale: number): CanvasRenderingContext2D {
  const size = { width: Math.round(sheet.width * scale), height: Math.round(sheet.height * scale) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export async function paintFrame(
  context: CanvasRenderingContext2D,
  sheet: Sheet,
  frame: number,
): Promise<void> {
  const image = Object.assign(new Image(), { src: svgAddress(stillSvg(sheet, frame)) });
  await image.decode();
  const { width, height } = context.canvas;
  context.fillStyle = sheet.look.paper;
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
}

export async function png(sheet: Sheet): Promise<Blob> {
  const context = canvasFor(sheet, PNG_SCALE);
  await paintFrame(context, sheet, 0);
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
  );
}
