// A sheet as an SVG that plays by CSS alone, and so also inside an <img>.
// Where it does not play, or the reader prefers less motion, it shows its last frame.
import { mergeFrames } from "./merge.js";
import { durationsOf } from "./plan.js";
import type { Layer, Sheet } from "./sheet.js";
import { inWindow, svgFile } from "./svg.js";
import { rounded } from "./xml.js";

/** Gives each distinct piece of CSS a short name. */
class Names extends Map<string, string> {
  constructor(private readonly prefix: string) {
    super();
  }

  of(css: string): string {
    if (!this.has(css)) this.set(css, this.prefix + this.size.toString(36));
    return this.get(css) as string;
  }
}

export async function animatedSvg(sheet: Sheet, speed: number, pause: () => Promise<void>): Promise<string> {
  const durations = durationsOf(sheet.frameCount, speed);
  const total = durations.reduce((sum, duration) => sum + duration);
  const [paints, motions] = [new Names("p"), new Names("m")];

  /** The attributes of a group whose `property` takes one of `values` in each frame. */
  const animate = (property: "visibility" | "transform", values: string[]) => {
    const last = values.at(-1);
    const atRest = last && last !== "visible" ? ` ${property}="${last}"` : "";
    if (values.every((value) => value === last)) return atRest;
    const stops = new Map<string, string[]>();
    for (const [frame, value] of values.entries()) {
      const start = `${rounded((100 * frame * 1000) / speed / total, 3)}%`;
      if (value !== values[frame - 1]) stops.set(value, [...(stops.get(value) ?? []), start]);
    }
    const keyframes = [...stops].map(([value, starts]) => `${starts}{${property}:${value}}`).join("");
    return ` class="${motions.of(keyframes)}"${atRest}`;
  };

  const drawLayer = async ({ window, frames }: Layer) => {
    const merged = await mergeFrames(
      frames.map(({ shapes }) => shapes),
      pause,
    );
    // Neighbours that come and go together share a group.
    const groups: { key: string; shown: number[]; content: string }[] = [];
    for (const { shape, frames: shown } of merged) {
      const key = shown.join();
      const content = shape.replace(/ style="([^"]*)"/g, (_, paint) => ` class="${paints.of(paint)}"`);
      const group = groups.at(-1);
      if (group?.key === key) group.content += content;
      else groups.push({ key, shown, content });
    }
    const timings = new Map<string, string>();
    let markup = "";
    for (const { key, shown, content } of groups) {
      if (!timings.has(key)) {
        const values = frames.map(() => "hidden");
        for (const frame of shown) values[frame] = "visible";
        timings.set(key, animate("visibility", values));
        await pause();
      }
      markup += timings.get(key) ? `<g${timings.get(key)}>${content}</g>` : content;
    }
    const transforms = frames.map(({ transform }) => transform ?? "");
    return inWindow(window, `<g${animate("transform", transforms)}>${markup}</g>`);
  };

  const layers: string[] = [];
  for (const layer of sheet.layers) layers.push(await drawLayer(layer));
  const styles = [
    ...[...paints].map(([paint, name]) => `.${name}{${paint}}`),
    `g[class]{animation-duration:${total}ms;animation-timing-function:step-end;animation-iteration-count:infinite}`,
    ...[...motions].map(
      ([keyframes, name]) => `.${name}{animation-name:${name}}@keyframes ${name}{${keyframes}}`,
    ),
    "@media(prefers-reduced-motion:reduce){g[class]{animation:none}}",
  ];
  return svgFile(sheet, [`<style>${styles.join("")}</style>`, ...layers].join("\n"));
}
