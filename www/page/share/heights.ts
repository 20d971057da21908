// How tall an iframe must be for its figure, on a site that runs no script to fit it.

import type { RetraceFigure } from "../../figure/element.js";
import { STATE } from "../../figure/private.js";

/** In a narrower window, a figure between the usual margins stacks its panels. */
export const PHONE_WINDOW = 640;
/** Close together, since a figure grows with its width until a row of controls stops wrapping. */
const PHONE_WIDTHS = [300, 320, 340, 360, 380, 400];
/** The narrowest of each layout, where the most lines wrap. */
const COLUMN_WIDTHS = [600, 900, 1000, 1200];

export interface Heights {
  column: number;
  phone: number;
}

/** Tries the figure at each width, and puts it back before anything is painted. */
export async function heightsOf(figure: RetraceFigure): Promise<Heights> {
  const { style } = figure;
  const room = (figure.parentElement as HTMLElement).style;
  // Or the dialog would lose its scroll position when the figure shrinks.
  room.minHeight = `${figure.offsetHeight}px`;
  // As in embed.css.
  style.setProperty("--retrace-height", "30em");
  const rearrange = async () => {
    figure[STATE].resize(figure.clientWidth);
    // The figure draws in a microtask, which was queued first.
    await Promise.resolve();
  };
  const tallestAt = async (widths: number[]) => {
    let tallest = 0;
    for (const width of widths) {
      style.width = `${width}px`;
      await rearrange();
      tallest = Math.max(tallest, Math.ceil(figure.getBoundingClientRect().height));
    }
    return tallest;
  };
  const heights = { column: await tallestAt(COLUMN_WIDTHS), phone: await tallestAt(PHONE_WIDTHS) };
  style.cssText = "";
  await rearrange();
  room.minHeight = "";
  return heights;
}
