import { type SVGTemplateResult, svg } from "lit-html";

/** A tile with one character, centred on (x, y). `state` is a class of letter.css. */
export function letter(
  face: string | undefined,
  state: string,
  [x, y]: [number, number],
  [width, height]: [number, number],
  fontSize: number,
  corner?: SVGTemplateResult,
): SVGTemplateResult {
  return svg`
    <g class="letter ${state}" transform="translate(${x} ${y})">
      <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${width / 7}/>
      <text dy="0.3em" font-size=${fontSize}>${face}</text>${corner}
    </g>`;
}
