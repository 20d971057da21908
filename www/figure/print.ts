// What print.css cannot do alone.

/**
 * On screen, a drawing with `data-extent` is panned and zoomed to the size of its panel. On paper
 * no script learns that size, so there the drawing scales itself.
 */
export function fitDrawingsToPaper(figure: Element, lifetime: AbortSignal): void {
  const fit = ({ type }: Event) => {
    for (const drawing of figure.shadowRoot?.querySelectorAll<SVGElement>("[data-extent]") ?? []) {
      drawing.classList.toggle("fitted", type === "beforeprint");
      if (type === "beforeprint") drawing.setAttribute("viewBox", drawing.dataset.extent ?? "");
      else drawing.removeAttribute("viewBox");
    }
  };
  for (const type of ["beforeprint", "afterprint"]) addEventListener(type, fit, { signal: lifetime });
}
