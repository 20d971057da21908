// Both pages hold a note for old browsers in their HTML, since the oldest cannot even parse a script.
import { missingFeature } from "../base/browser.js";

export function startIfAble(start: () => void): void {
  const note = document.querySelector(".old-browser");
  if (missingFeature()) {
    note?.classList.add("confirmed");
  } else {
    note?.remove();
    start();
  }
}
