// What the Watch stage takes from its figure.
import type { Kind } from "#wasm";
import type { CodeLanguage } from "../kit/listing.js";
import type { Host } from "../kit/stage.js";
import type { Listing } from "../kit/watchable.js";
import type { Panel } from "../panels/names.js";

export interface WatchOptions {
  /** One, or two to compare. */
  strategies: string[];
  /** The value of each of the puzzle's choices. */
  choices: Record<string, string>;
  /** Of those that share a slot, the first is in front. */
  panels: Panel[];
  /** Whether they are the author's choice, and not the default. */
  arePanelsNamed: boolean;
  controls: "full" | "simple" | "none";
  /** The kinds at which stepping and playing stop; all if it is empty. */
  stops: Kind[];
  code: CodeLanguage;
  /** The author's own code for the first strategy. */
  listing: Listing | undefined;
  /** The author's own sentences, by the name of their step. */
  sentences: ReadonlyMap<string, string>;
  speed: number;
  autoplay: boolean;
  loop: boolean;
  editable: boolean;
}

export interface WatchHost extends Host {
  readonly options: WatchOptions;
  readonly visible: boolean;
  /** The figure's, in pixels. */
  readonly width: number;
  /** What opens a listing in that language for editing, if anything can. */
  editorOf?(language: CodeLanguage): ((source: string) => void) | undefined;
  emit(type: string, detail: object): void;
}
