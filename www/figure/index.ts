// The entry of retrace-figure.js. The build lets it run only in a browser, and only once.
import { RetraceFigure } from "./element.js";
import { listenToPhrases } from "./prose.js";
import { SCRIPT_SOURCE } from "./script-source.js";

Object.assign(RetraceFigure, { [SCRIPT_SOURCE]: () => `(${retraceFigure})();\n` });
customElements.define("retrace-figure", RetraceFigure);
listenToPhrases();
