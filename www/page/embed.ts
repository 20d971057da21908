// embed.html: the figure alone, for iframes.
import { readLink } from "../figure/link.js";
import { readOptions } from "../figure/options.js";
import { languageOf, MESSAGES } from "../messages/index.js";
import { Address } from "./address.js";
import { applySettings, settingsOf } from "./settings.js";

const figure = document.createElement("retrace-figure");
document.querySelector("main")?.append(figure);
new Address(figure, { open, settings: () => settingsOf(figure) });

function open(): void {
  const link = readLink(location.hash);
  applySettings(figure, link);
  document.documentElement.lang = link.lang || navigator.language;
  const text = MESSAGES[languageOf(document.documentElement.lang)];
  const name = readOptions(link).puzzle?.words(text).name;
  document.title = name ? `${name} · Retrace` : "Retrace";
}

// A height is no secret, and the host's origin is unknown.
new ResizeObserver(() => {
  parent.postMessage(
    { type: "retrace-height", height: Math.ceil(figure.getBoundingClientRect().height) },
    "*",
  );
}).observe(figure);
