import { type SVGTemplateResult, svg } from "lit-html";

export const RADIUS = 22;
export const THICKNESS = 5;
/** Half the height of a coin's face, seen from the side. */
export const TILT = 10;

/** Neighbouring kinds are of different metals, so that their piles are told apart. */
export function metalOf(kind: number): string {
  return kind % 2 ? "coins-silver" : "coins-gold";
}

/** A font size, at most `largest`, at which `text` is no wider than `width`. */
export function fitted(text: string | number, width: number, largest: number): number {
  return Math.min(largest, (1.6 * width) / String(text).length);
}

/** `count` coins standing on the origin, each `thickness` high. The top one shows its value. */
export function pile(value: number, kind: number, count: number, thickness = THICKNESS): SVGTemplateResult {
  const arc = `a${RADIUS} ${TILT} 0 0`;
  const outline = `v${thickness}${arc} 0 ${2 * RADIUS} 0v-${thickness}${arc} 0 -${2 * RADIUS} 0`;
  const faceAt = (level: number) => -(level + 1) * thickness;
  const top = faceAt(count - 1);
  const coins = Array.from(
    { length: count },
    (_, level) => svg`<path d="M-${RADIUS} ${faceAt(level)}${outline}"/>`,
  );
  return svg`
    <g class=${metalOf(kind)}>${coins}<ellipse cy=${top} rx=${RADIUS} ry=${TILT}/></g>
    <text class="coins-text" y=${top} font-size=${fitted(value, 36, 14)}>${value}</text>`;
}
