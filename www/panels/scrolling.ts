// Keeps a panel's current rows in view. `scrollIntoView` would scroll the host page as well.
import { type ElementPart, noChange } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";

/**
 * Goes on the element that scrolls. `selectors` name runs of rows, the most wanted first: it shows the
 * first run that fits. It looks again when `key` changes, and when the element is resized or unhidden.
 */
export const keepInView = directive(
  class extends AsyncDirective {
    #body: Element | undefined;
    #key: unknown = noChange;
    #selectors: string[] = [];
    readonly #resizes = new ResizeObserver(() => this.#scroll());

    render(_key: unknown, _selectors?: string[]): unknown {
      return noChange;
    }

    override update({ element }: ElementPart, [key, selectors]: [unknown, string[]?]): unknown {
      this.#selectors = selectors ?? ["[aria-current]"];
      if (!this.#body) this.#resizes.observe(element);
      this.#body = element;
      // The rows are rendered after the element that holds them.
      if (key !== this.#key) requestAnimationFrame(() => this.#scroll());
      this.#key = key;
      return noChange;
    }

    override disconnected(): void {
      this.#resizes.disconnect();
      this.#body = undefined;
    }

    #scroll(): void {
      const body = this.#body;
      if (!body?.clientHeight) return;
      const { clientHeight, scrollTop } = body;
      const spans = this.#selectors.flatMap((selector) => spanOf(body, selector) ?? []);
      const span = spans.find(({ height }) => height <= clientHeight) ?? spans.at(-1);
      if (!span || (span.top >= scrollTop && span.top + span.height <= scrollTop + clientHeight)) return;
      body.scrollTop = span.top - Math.max(0, clientHeight - span.height) / 2;
    }
  },
);

function spanOf(body: Element, selector: string): { top: number; height: number } | undefined {
  const rows = [...body.querySelectorAll<HTMLElement>(selector)];
  const [first, last] = [rows[0], rows.at(-1)];
  return (
    first && last && { top: first.offsetTop, height: last.offsetTop + last.offsetHeight - first.offsetTop }
  );
}
