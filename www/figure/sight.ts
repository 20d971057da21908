// What the reader can see, on a page that may have sticky headers and boxes that scroll.

/** Whether all of a part of a figure is on screen, with nothing of the host's over it. */
export function isInSight(part: Element): boolean {
  const root = part.getRootNode() as ShadowRoot;
  const { top, bottom, left, width } = part.getBoundingClientRect();
  return [top + 1, bottom - 1].every((y) => root.contains(root.elementFromPoint(left + width / 2, y)));
}

/** How much of an element's height lies within the screen, and within the boxes that scroll it. */
export function heightOnScreen(element: Element): number {
  const boxes = [element, ...scrollersOf(element)].map((box) => box.getBoundingClientRect());
  const top = Math.max(0, ...boxes.map(({ top }) => top));
  return Math.max(0, Math.min(innerHeight, ...boxes.map(({ bottom }) => bottom)) - top);
}

/**
 * Makes a change, and scrolls by as much as that moves `anchor`. Returns how far down it has moved all the
 * same, as it does where nothing can scroll.
 */
export function holdStill(anchor: Element, change: () => void): number {
  const { top } = anchor.getBoundingClientRect();
  const drift = () => Math.round(anchor.getBoundingClientRect().top - top);
  change();
  for (const box of [...scrollersOf(anchor), window]) {
    if (drift()) box.scrollBy({ top: drift(), behavior: "instant" });
  }
  return drift();
}

/** The innermost comes first. */
function scrollersOf({ parentElement: parent }: Element): Element[] {
  if (!parent || parent === document.documentElement) return [];
  const scrolls =
    parent.scrollHeight > parent.clientHeight && /auto|scroll/.test(getComputedStyle(parent).overflowY);
  // The overflow that a page gives its body is usually the window's.
  const isWindows =
    parent === document.body && getComputedStyle(document.documentElement).overflowY === "visible";
  return [...(scrolls && !isWindows ? [parent] : []), ...scrollersOf(parent)];
}
