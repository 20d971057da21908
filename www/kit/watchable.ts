// What Watch needs of the thing that it shows.
import type { Trace } from "#wasm";
import type { Remote } from "../engine/channel.js";
import type { CodeLanguage, Line } from "./listing.js";
import type { Messages } from "./messages/index.js";
import type { Answers, Counter, Picture, Returned, Step } from "./step.js";
import type { Variable } from "./value.js";

export interface Watchable {
  /** Starts one strategy's search. `input` is the host's, with its choices. Bad input rejects. */
  open(input: Record<string, string>, strategy: string): Promise<Timeline>;
  /** The program of the run that `step` belongs to. It is asked for once a run and language. */
  listing(step: Step, language: CodeLanguage): Listing;
  /** One plain sentence that says what the step did, and why. */
  sentence(step: Step, text: Messages): string;
  strategyNames(text: Messages): Record<string, string>;

  /** The problem at one step, of the same size at every step. Without it there is no board. */
  picture?: Drawer;
  /** Stands in for the tree when the run is not a tree search. */
  table?: Drawer;
  /** The program's state once the step is done. Without it there is no variables panel. */
  variables?: (step: Step) => Variable[];
  /** Without them there are no results to list, and the last step has the usual picture. */
  answers?: Answers;
  /** The parameters of an input that decide its steps; all of them if absent. */
  searched?(input: Record<string, string>): Record<string, string>;
  /** A node's value in a few characters. With it, the tree writes values into its nodes. */
  valueMark?: (value: number, text: Messages) => string;
  /** What a call returned, where that is more than a count. It is empty if the call returned nothing. */
  returned?: (call: Returned) => string;
  /** The language that values are written in, if it is not the reader's to choose. */
  language?: CodeLanguage;
  /** The counters that mean something here; all three if absent. */
  counters?: Counter[];
}

type Drawer = (step: Step, text: Messages) => Picture;

/** A search that can be read at any step. */
export type Timeline = Omit<
  Remote<
    Pick<
      Trace,
      "index" | "locate" | "locateReturn" | "findAnchor" | "findKinds" | "at" | "tree" | "memo" | "solutions"
    >
  >,
  "open"
>;

export interface Listing {
  lines: Line[];
  /** Code that comes in one language only has its label, such as `go`, which may be empty. */
  label?: string;
  /** Whether its lines have numbers, for messages to refer to. */
  isNumbered?: boolean;
  /** Names a parameter that the program does not follow. */
  unheeded?(text: Messages): string | undefined;
}
