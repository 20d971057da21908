// How tall an iframe must be for its figure, on a site that runs no script to fit it.

/** In a narrower window, a figure between the usual margins stacks its panels. */
export const PHONE_WINDOW = 640;
/** Close together, since a figure grows with its width until a row of controls stops wrapping. */
const PHONE_WIDTHS = [300, 320, 340, 360, 380, 400];
/** The narrowest of each layout, where the most lines wrap. */
const COLUMN_WIDTHS = [600, 900, 960, 1200];

export interface Heights {
  column: number;
  phone: number;
}

/** Tries the figure at each width, and puts it back before anything is painted. */
export function heightsOf(figure: HTMLElement): Heights {
  const { style } = figure;
  const room = (figure.parentElement as HTMLElement).style;
  // Or the dialog would lose its scroll position when the figure shrinks.
  room.minHeight = `${figure.offsetHeight}px`;
  style.setProperty("--retrace-height", "initial");
  const heightAt = (width: number) => {
    style.width = `${width}px`;
    return Math.ceil(figure.getBoundingClientRect().height);
  };
  const heights = {
    column: Math.max(...COLUMN_WIDTHS.map(heightAt)),
    phone: Math.max(...PHONE_WIDTHS.map(heightAt)),
  };
  style.cssText = room.minHeight = "";
  return heights;
}
