// Phrases in the host's text that drive a figure: <a href="#queens" data-retrace="step=12">.

import { readLink } from "../base/link.js";
import type { Phrase } from "./dock.js";
import type { RetraceFigure } from "./element.js";
import { FOLLOW_PHRASE, SHOW_BESIDE } from "./private.js";
import { admitLink } from "./settings.js";

export function listenToPhrases(): void {
  // Capturing on the window gets ahead of most routers of single-page sites.
  addEventListener("click", follow, true);
  // VitePress's may be there first, but it leaves alone a link that has a target.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, (event) => phraseOf(event)?.setAttribute("target", "_self"), true);
  }
}

function phraseOf(event: Event): Phrase | undefined {
  return event
    .composedPath()
    .find((target): target is Phrase => target instanceof Element && target.hasAttribute("data-retrace"));
}

function follow(event: MouseEvent): void {
  const phrase = phraseOf(event);
  const figure = phrase && figureOf(phrase);
  if (!figure) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const link = phrase.getAttribute("data-retrace") ?? "";
  // Following even the figure's own settings would drop what the reader is typing.
  if (admitLink(figure, link)) figure[FOLLOW_PHRASE](readLink(link));
  figure[SHOW_BESIDE](phrase);
}

/** The figure that the link points to; failing that the last one before the phrase, or the first after. */
function figureOf(phrase: Element): RetraceFigure | undefined {
  const figures = [...(phrase.getRootNode() as ParentNode).querySelectorAll<RetraceFigure>("retrace-figure")];
  const [id] = Object.keys(readLink(phrase.getAttribute("href")?.split("#")[1] ?? ""));
  const precedes = (figure: Node) =>
    phrase.compareDocumentPosition(figure) & Node.DOCUMENT_POSITION_PRECEDING;
  return figures.find((figure) => figure.id === id) ?? figures.findLast(precedes) ?? figures[0];
}
