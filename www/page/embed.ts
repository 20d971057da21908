// embed.html: the figure alone, for iframes.

import { languageOf } from "../base/language.js";
import type { RetraceFigure } from "../figure/element.js";
import { readOptions } from "../figure/options.js";
import { CATALOGUE } from "../figure/private.js";
import { applySettings, readLinkFor, settingsOf } from "../figure/settings.js";
import { MESSAGES } from "../kit/messages/index.js";
import { Address } from "./address.js";

export function startEmbed(): void {
  const figure = document.createElement("retrace-figure") as RetraceFigure;
  document.querySelector("main")?.append(figure);
  new Address(figure, { open: () => open(figure), settings: () => settingsOf(figure) });

  // A height is no secret, and the host's origin is unknown.
  new ResizeObserver(() => {
    parent.postMessage(
      { type: "retrace-height", height: Math.ceil(figure.getBoundingClientRect().height) },
      "*",
    );
  }).observe(figure);
  // The figure takes its theme from the text colour, which a frame does not inherit.
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.type === "retrace-color") document.body.style.color = data.color;
  });
}

function open(figure: RetraceFigure): void {
  const link = readLinkFor(figure, location.hash);
  applySettings(figure, link);
  document.documentElement.lang = link.lang || navigator.language;
  const text = MESSAGES[languageOf(document.documentElement.lang)];
  const name = readOptions(figure[CATALOGUE], link).puzzle?.words(text).name;
  document.title = name ? `${name} · Retrace` : "Retrace";
}
