// embed.html: the figure alone, for iframes.
import type { RetraceFigure } from "../figure/element.js";
import { readLink } from "../figure/link.js";
import { Address } from "./address.js";
import { applySettings, settingsOf } from "./settings.js";

const figure = document.createElement("retrace-figure") as RetraceFigure;
document.documentElement.lang = navigator.language;
document.body.appendChild(document.createElement("main")).append(figure);
new Address(figure, {
  open: () => applySettings(figure, readLink(location.hash)),
  settings: () => settingsOf(figure),
});

// A height is no secret, and the host's origin is unknown.
new ResizeObserver(() => {
  parent.postMessage(
    { type: "retrace-height", height: Math.ceil(figure.getBoundingClientRect().height) },
    "*",
  );
}).observe(figure);
