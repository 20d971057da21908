// What a figure takes from the page around it.

import { type Language, languageOf } from "../base/language.js";
import { compile } from "../engine/compile.js";

/** The language of the nearest element that declares one, the figure itself included. */
export function languageAround(element: Element): Language {
  const declared = element.closest("[lang]")?.getAttribute("lang");
  const root = element.getRootNode();
  return !declared && root instanceof ShadowRoot ? languageAround(root.host) : languageOf(declared ?? "");
}

/**
 * Every site generator has its own switch for dark mode, but all of them make the text light.
 * `probe` inherits the host's text colour and repeats it, in sRGB, as the colour of its border.
 */
export function themeAround(probe: Element): "light" | "dark" {
  const colour = getComputedStyle(probe).borderTopColor;
  const [red = 0, green = 0, blue = 0] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  const brightness = (0.3 * red + 0.6 * green + 0.1 * blue) / (colour.startsWith("rgb") ? 255 : 1);
  return brightness > 0.55 ? "dark" : "light";
}

interface Listeners {
  /** The figure's attributes changed, perhaps one that it does not know. */
  attributes(): void;
  /** The page's language or theme may have changed. */
  page(): void;
  visibility(visible: boolean): void;
  size(): void;
}

export function observeSurroundings(element: Element, lifetime: AbortSignal, listeners: Listeners): void {
  const own = new MutationObserver(listeners.attributes);
  own.observe(element, { attributes: true });
  let [inViewport, wasVisible] = [false, false];
  const look = () => {
    // reveal.js leaves the other slides in the viewport, transparent, and marks them as hidden.
    const visible = inViewport && !element.closest("[hidden]");
    if (visible !== wasVisible) listeners.visibility(visible);
    wasVisible = visible;
    listeners.page();
  };
  const page = new MutationObserver(look);
  page.observe(document.documentElement, { attributeFilter: ["lang", "hidden"], subtree: true });
  const screen = new IntersectionObserver((entries) => {
    inViewport = entries.at(-1)?.isIntersecting ?? false;
    look();
  });
  // Until the wasm is compiled a figure has no height, and every figure of a page would seem to be on screen.
  const observe = () => lifetime.aborted || screen.observe(element);
  compile().then(observe, observe);
  // A frame later, since what the listener does may change the size again.
  const size = new ResizeObserver(() => requestAnimationFrame(listeners.size));
  size.observe(element);
  // Forced colours change without a transition, so the probe does not report them.
  for (const query of ["(forced-colors)", "(prefers-color-scheme: dark)"]) {
    matchMedia(query).addEventListener("change", look, { signal: lifetime });
  }
  lifetime.addEventListener("abort", () => {
    for (const observer of [own, page, screen, size]) observer.disconnect();
  });
}
