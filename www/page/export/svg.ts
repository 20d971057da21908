// One frame of a sheet as an SVG file.
import type { Sheet } from "./sheet.js";
import type { Box } from "./studio.js";
import { escapeXml } from "./xml.js";

export function stillSvg(sheet: Sheet, frame = 0): string {
  const layers = sheet.layers.map(({ window, frames }) => {
    const { transform, shapes = [] } = frames[frame] ?? {};
    return inWindow(window, `<g${transform ? ` transform="${transform}"` : ""}>${shapes.join("")}</g>`);
  });
  return svgFile(sheet, layers.join("\n"));
}

export function svgFile({ width, height, title, description, look }: Sheet, content: string): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${escapeXml(title)}</title><desc>${escapeXml(description)}</desc>`,
    `<rect x=".5" y=".5" width="${width - 1}" height="${height - 1}" rx="8" fill="${look.paper}" stroke="${look.line}"/>`,
    content,
    "</svg>\n",
  ].join("\n");
}

/** A nested `<svg>` clips its content, and needs no id to do so. */
export function inWindow({ x, y, width, height }: Box, content: string): string {
  return `<svg x="${x}" y="${y}" width="${width}" height="${height}">${content}</svg>`;
}

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
