/** Scrolls a panel to its current row. `scrollIntoView` would scroll the host page as well. */
export function keepInView(body: Element | undefined): void {
  if (!body) return;
  // The rows are rendered after the element that holds them.
  requestAnimationFrame(() => {
    const row = body.querySelector<HTMLElement>("[aria-current]");
    if (!row) return;
    const margin = Math.min(row.offsetHeight, body.clientHeight / 4);
    const top = row.offsetTop - body.scrollTop;
    if (top < margin || top + row.offsetHeight > body.clientHeight - margin) {
      body.scrollTop = row.offsetTop - (body.clientHeight - row.offsetHeight) / 2;
    }
  });
}
