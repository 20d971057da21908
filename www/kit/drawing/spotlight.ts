import { ref } from "lit-html/directives/ref.js";

/** Brings the answer to a button into view, since on a phone it may lie a screen away from the button. */
export class Spotlight<Name extends string> {
  #wanted: Name | undefined;

  /** Takes effect at the next drawing. */
  turnTo(name: Name): void {
    this.#wanted = name;
  }

  /** Goes in the tag of the element that has this name. */
  mark(name: Name): ReturnType<typeof ref> {
    return ref((element) => {
      if (!element || this.#wanted !== name) return;
      this.#wanted = undefined;
      // Its content is drawn after its tag.
      queueMicrotask(() => element.scrollIntoView({ block: "nearest" }));
    });
  }
}
