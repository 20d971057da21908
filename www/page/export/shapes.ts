// Live SVG as a flat list of shapes, each a piece of markup that stands alone.
// Equal shapes are equal strings, which is how an animation finds what its frames share.
import { paintOf } from "./paint.js";
import { escapeXml, rounded, textElement } from "./xml.js";

const TEXT_GEOMETRY = ["x", "y", "dx", "dy", "textLength", "lengthAdjust"];

/** The only elements and attributes that reach a file. */
const GEOMETRY: Record<string, string[]> = {
  path: ["d"],
  rect: ["x", "y", "width", "height", "rx", "ry"],
  circle: ["cx", "cy", "r"],
  ellipse: ["cx", "cy", "rx", "ry"],
  line: ["x1", "y1", "x2", "y2"],
  polyline: ["points"],
  polygon: ["points"],
  text: TEXT_GEOMETRY,
  tspan: TEXT_GEOMETRY,
};

/** Everything drawn inside `root`, back to front, in the coordinates of its children. */
export function shapesIn(root: SVGGraphicsElement): string[] {
  const shapes: string[] = [];
  const toRoot = matrixOf(root).inverse();
  const visit = (parent: Element, inherited: number) => {
    for (const element of parent.children) {
      if (!(element instanceof SVGGraphicsElement)) continue;
      const style = getComputedStyle(element);
      const opacity = inherited * Number(style.opacity);
      if (style.display === "none" || opacity === 0) continue;
      if (element.localName in GEOMETRY) shapes.push(...shapesOf(element, style, opacity, toRoot));
      else visit(element, opacity);
    }
  };
  visit(root, 1);
  return shapes;
}

export function matrixOf(element: SVGGraphicsElement): DOMMatrix {
  return DOMMatrix.fromMatrix(element.getScreenCTM() ?? undefined);
}

function shapesOf(
  element: SVGGraphicsElement,
  style: CSSStyleDeclaration,
  opacity: number,
  toRoot: DOMMatrix,
) {
  const tag = element.localName;
  const paint = paintOf(style, opacity, tag === "text");
  if (!paint) return [];
  const rest = `${transformOf(toRoot.multiply(matrixOf(element)))} style="${escapeXml(withPlainDashes(paint, element))}"`;
  if (tag === "text") {
    const content = contentOf(element, style);
    return content ? [textElement(geometryOf(element, style) + rest, content)] : [];
  }
  if (tag === "path" && paint.startsWith("fill:none")) {
    // A tree's edges are one path that grows. Cut into its strokes, all but the newest are shared.
    const strokes = (element.getAttribute("d") ?? "").split(/(?=M)/).filter((stroke) => stroke.trim());
    return strokes.map((stroke) => `<path d="${tidy(stroke)}"${rest}/>`);
  }
  return [`<${tag}${geometryOf(element, style)}${rest}/>`];
}

/** Dashes may be measured against `pathLength`, which few programs but browsers know. */
function withPlainDashes(paint: string, element: Element): string {
  const nominal = Number(element.getAttribute("pathLength"));
  if (!nominal || !(element instanceof SVGGeometryElement)) return paint;
  const unit = element.getTotalLength() / nominal;
  return paint.replace(/stroke-dash[^;]+/g, (dashes) =>
    dashes.replace(/[\d.]+/g, (length) => String(rounded(Number(length) * unit))),
  );
}

function geometryOf(element: Element, style: CSSStyleDeclaration): string {
  const attributes = GEOMETRY[element.localName]?.map((name) => {
    // A style sheet may set a radius.
    const styled = name.startsWith("r") ? /^([\d.]+)px$/.exec(style.getPropertyValue(name))?.[1] : undefined;
    const value = styled ?? element.getAttribute(name);
    return value ? ` ${name}="${tidy(value)}"` : "";
  });
  return attributes?.join("") ?? "";
}

/** Drops digits that no one can see. */
function tidy(numbers: string): string {
  return escapeXml(
    numbers
      .replace(/(?<![\d.])\d+\.\d{4,}(?![\d.e])/g, (number) => String(rounded(Number(number), 3)))
      .replace(/\s+/g, " ")
      .trim(),
  );
}

function transformOf({ a, b, c, d, e, f }: DOMMatrix): string {
  const linear = [a, b, c, d].map((value) => rounded(value, 3)).join(" ");
  const shift = `${rounded(e)} ${rounded(f)}`;
  if (linear !== "1 0 0 1") return ` transform="matrix(${linear} ${shift})"`;
  return shift === "0 0" ? "" : ` transform="translate(${shift})"`;
}

/** A text's markup, without the spaces that the page collapses. */
function contentOf(element: Element, style: CSSStyleDeclaration): string {
  const collapses = !style.whiteSpace.startsWith("pre");
  const pieces = [...element.childNodes].map((node) => {
    if (node instanceof Text) return escapeXml(collapses ? node.data.replace(/[ \t\n\r]+/g, " ") : node.data);
    if (!(node instanceof SVGTSpanElement)) return "";
    const own = getComputedStyle(node);
    const paint = escapeXml(paintOf(own, Number(own.opacity), true) ?? "fill:none");
    return `<tspan${geometryOf(node, own)} style="${paint}">${contentOf(node, own)}</tspan>`;
  });
  const content = pieces.join("");
  return collapses && element.localName === "text"
    ? content.replace(/ +/g, " ").replace(/^ | $/g, "")
    : content;
}
