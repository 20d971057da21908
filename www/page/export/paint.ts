// An element's computed style, as declarations that need nothing from the page.
import { rounded } from "./xml.js";

/** Each property with the value that goes without saying. */
const STROKE = {
  "stroke-width": "1px",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
  "stroke-dasharray": "none",
  "stroke-dashoffset": "0px",
  "paint-order": "normal",
  "vector-effect": "none",
};
const TEXT = {
  "font-family": "",
  "font-size": "",
  "font-weight": "400",
  "font-style": "normal",
  "font-variant-ligatures": "normal",
  "font-variant-numeric": "normal",
  "letter-spacing": "normal",
  "text-anchor": "start",
  "text-decoration": "none",
  "dominant-baseline": "auto",
};

const colours = new Map<string, { hex: string; alpha: number }>();
let swatch: CanvasRenderingContext2D | undefined;

/** A mixed colour computes to `color(srgb …)`, which few programs but browsers read. Painting it gives plain RGB. */
export function plainColour(colour: string): { hex: string; alpha: number } {
  let plain = colours.get(colour);
  if (!plain) {
    swatch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true }) ?? undefined;
    if (!swatch) throw new Error("no canvas");
    swatch.clearRect(0, 0, 1, 1);
    swatch.fillStyle = colour === "none" ? "transparent" : colour;
    swatch.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = swatch.getImageData(0, 0, 1, 1).data;
    plain = {
      hex: `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0")}`,
      alpha: alpha / 255,
    };
    colours.set(colour, plain);
  }
  return plain;
}

/** `opacity` is that of the element and its groups together. Nothing is returned for what leaves no ink. */
export function paintOf(style: CSSStyleDeclaration, opacity: number, isText: boolean): string | undefined {
  const ink = (name: "fill" | "stroke") => {
    const { hex, alpha } = plainColour(style[name]);
    const strength = rounded(alpha * Number(style[`${name}Opacity`]));
    return strength
      ? [`${name}:${hex}`, ...(strength < 1 ? [`${name}-opacity:${strength}`] : [])]
      : undefined;
  };
  const unusual = (usual: Record<string, string>) =>
    Object.entries(usual).flatMap(([name, value]) => {
      const found = style.getPropertyValue(name);
      // Some browsers add the colour to "none".
      return !found || found.split(" ")[0] === value ? [] : `${name}:${found.replaceAll('"', "'")}`;
    });
  const [fill, stroke] = [ink("fill"), ink("stroke")];
  if ((!fill && !stroke) || style.visibility !== "visible") return undefined;
  return [
    ...(fill ? [...fill, ...unusual({ "fill-rule": "nonzero" })] : ["fill:none"]),
    ...(stroke ? [...stroke, ...unusual(STROKE)] : []),
    ...(isText ? unusual(TEXT) : []),
    ...(opacity < 1 ? [`opacity:${rounded(opacity)}`] : []),
  ].join(";");
}
