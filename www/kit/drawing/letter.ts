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

/** Numbers a row of `count` tiles from 0, as the code does. Where they crowd, every other one is left out. */
export function placeNumbers(count: number, x: (place: number) => number, y: number): SVGTemplateResult {
  const stride = x(1) - x(0) < 24 ? 2 : 1;
  const places = Array.from({ length: Math.ceil(count / stride) }, (_, index) => index * stride);
  return svg`${places.map((place) => svg`<text class="letter-place" x=${x(place)} y=${y} dy="0.3em">${place}</text>`)}`;
}
