// Notices when an author's style hides a part, or shows it again.
import { type ElementPart, noChange } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";

type Listener = (isHidden: boolean) => void;

/** Goes on the part, which must have some size while it shows. */
export const onHiding = directive(
  class extends AsyncDirective {
    #listener: Listener | undefined;
    #resizes: ResizeObserver | undefined;

    render(_listener: Listener): unknown {
      return noChange;
    }

    override update({ element }: ElementPart, [listener]: [Listener]): unknown {
      this.#listener = listener;
      if (this.#resizes) return noChange;
      const look = () =>
        element.isConnected && this.#listener?.(getComputedStyle(element).display === "none");
      // Redrawing within the observer's own call would resize what it observes.
      this.#resizes = new ResizeObserver(() => requestAnimationFrame(look));
      this.#resizes.observe(element);
      // What is hidden from the start never changes size.
      requestAnimationFrame(look);
      return noChange;
    }

    override disconnected(): void {
      this.#resizes?.disconnect();
      this.#resizes = undefined;
    }
  },
);
