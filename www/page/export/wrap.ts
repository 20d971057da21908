// SVG does not wrap text, so sentences are broken into lines here.
import { lettersOf } from "../../base/letters.js";

/** The file may be shown in a wider font than this computer's. */
const SLACK = 0.94;
/** A Chinese character or a word, with the punctuation that may not be parted from it. */
const PIECE = /[（“]*(?:\p{Script=Han}|[^\p{Script=Han} ，。：；、！？）”（]+)[，。：；、！？）”]* *|./gsu;

export function lineBreaker(font: string, width: number): (sentence: string) => string[] {
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = font;
  const fits = (text: string) => ruler.measureText(text.trimEnd()).width <= width * SLACK;
  return (sentence) => {
    const lines: string[] = [];
    let line = "";
    for (const piece of (sentence.match(PIECE) ?? []).flatMap((word) =>
      fits(word) ? word : lettersOf(word),
    )) {
      if (line && !fits(line + piece)) {
        lines.push(line);
        line = "";
      }
      line += piece;
    }
    return [...lines, line].map((each) => each.trimEnd());
  };
}
