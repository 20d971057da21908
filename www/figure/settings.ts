// Between a figure's attributes and the keys of a link.
import type { Settings } from "../base/link.js";
import type { RetraceFigure } from "./element.js";
import { belongsToHost } from "./options.js";
import { CATALOGUE } from "./private.js";

/** What the figure shows now, its present step included. */
export function settingsOf(figure: RetraceFigure): Settings {
  const settings: Settings = {};
  for (const name of figure[CATALOGUE].attributes) {
    const value = name === "step" ? figure.step || null : figure.getAttribute(name);
    if (value !== null) settings[name] = String(value);
  }
  return settings;
}

/** The same, for a link to open. With `autoplay`, it would leave the step that was on screen. */
export function linkSettingsOf(figure: RetraceFigure): Settings {
  const { editable: _editable, autoplay: _autoplay, ...settings } = settingsOf(figure);
  return settings;
}

/**
 * A link is a stranger's text, so it cannot set `onclick`, `style` or any other attribute of HTML's.
 * A plain word that is unknown does pass, for the figure to report as a typo.
 */
export function applySettings(figure: RetraceFigure, settings: Settings): void {
  const isOurs = (name: string) =>
    figure[CATALOGUE].attributes.includes(name) || (/^[a-z]+$/.test(name) && !belongsToHost(name));
  for (const name of figure.getAttributeNames()) {
    if (isOurs(name) && !Object.hasOwn(settings, name)) figure.removeAttribute(name);
  }
  // A link without a step means the start, wherever the reader has got to.
  for (const [name, value] of Object.entries({ step: "", ...settings })) {
    if (isOurs(name)) figure.setAttribute(name, value);
  }
}
