// From a puzzle's listing to the workshop, where it can be edited, and back.
import type { Settings } from "../base/link.js";
import { isWorkshop } from "../kit/bench.js";
import type { CodeLanguage } from "../kit/listing.js";
import type { Topic } from "../kit/puzzle.js";
import type { Catalogue } from "./catalogue.js";

type Changes = Partial<Settings>;

/** These are the reader's or the host's, and say nothing of the puzzle. */
const KEPT = ["speed", "code", "lang", "theme"];

interface Place {
  readonly options: { puzzle: Topic | undefined };
  readonly watch: { step: number } | undefined;
  attribute(name: string): string | undefined;
  set(changes: Changes): void;
}

export class Excursion {
  /** The puzzle that the reader came from, and its attributes as they left them. */
  origin: { topic: Topic; settings: Changes } | undefined;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly figure: Place,
  ) {}

  /** What opens a listing, if this script can run its language. */
  opener(language: CodeLanguage): ((source: string) => void) | undefined {
    const workshop = this.catalogue.puzzles.find(isWorkshop);
    const settingsFor = workshop?.adopt(language);
    if (!workshop || !settingsFor) return undefined;
    return (source) => {
      const { options, watch } = this.figure;
      const settings = this.#each((name) => this.figure.attribute(name));
      const step = watch?.step ? String(watch.step) : undefined;
      this.origin = options.puzzle && {
        topic: options.puzzle,
        settings: { ...settings, step, autoplay: undefined },
      };
      const cleared = this.#each(() => undefined);
      this.figure.set({ ...cleared, puzzle: workshop.id, editable: "", ...settingsFor(source) });
    };
  }

  goBack(): void {
    const { origin } = this;
    this.origin = undefined;
    if (origin) this.figure.set(origin.settings);
  }

  #each(valueFor: (name: string) => string | undefined): Changes {
    const names = this.catalogue.attributes.filter((name) => !KEPT.includes(name));
    return Object.fromEntries(names.map((name) => [name, valueFor(name)]));
  }
}
