// Which of a run's answers are on show. Only those are fetched, and only once while they stay there.
import type { Solution } from "#wasm";

export const PAGE_SIZE = 25;

export interface ResultPage {
  solutions: Solution[];
  /** How many the reader can turn to: those found so far, or more after going back to one of them. */
  reach: number;
  /** The number of the one to keep in view. */
  inView: number;
}

/** The reader's own place in the list. It holds while the search has found just `soFar` answers. */
interface Place {
  soFar: number;
  reach: number;
  inView: number;
}

export class ResultPages {
  #fetched: Solution[] = [];
  #place: (Place & { wasShown?: boolean }) | undefined;

  constructor(private readonly fetch: (first: number, last: number) => Promise<Solution[]>) {}

  hold(place: Place): void {
    this.#place = place;
  }

  /** The page to show when `soFar` answers have been found. */
  async at(soFar: number): Promise<ResultPage> {
    const held = this.#place?.soFar === soFar ? this.#place : undefined;
    if (held) held.wasShown = true;
    // A step that was already on its way must not undo the reader's click.
    else if (this.#place?.wasShown) this.#place = undefined;

    const { reach, inView } = held ?? { reach: soFar, inView: soFar };
    if (!reach) return { solutions: [], reach, inView };
    const first = inView - ((inView - 1) % PAGE_SIZE);
    const count = Math.min(PAGE_SIZE, reach - first + 1);
    let page = this.#fetched[0]?.number === first ? this.#fetched : [];
    // The rest of the page comes along, so that most steps fetch nothing.
    if (page.length < count)
      page = [...page, ...(await this.fetch(first + page.length, first + PAGE_SIZE - 1))];
    this.#fetched = page;
    return { solutions: page.slice(0, count), reach, inView };
  }
}
