// What a puzzle's view gives the figure, and what the figure gives back.
import type { SVGTemplateResult, TemplateResult } from "lit-html";
import type { Frame, Reason, Scene, Snapshot, StepEvent } from "#wasm";
import type { Messages } from "../messages/index.js";
import type { ListingInput } from "../panels/listing-input.js";

export interface Puzzle<S = Scene, R = Reason> {
  id: string;
  parameters: Parameter[];
  /** The default comes first. */
  strategies: string[];
  /** Attributes that hold the state of Solve and Play. They are cleared when the reader edits a parameter. */
  state: string[];
  /** Attributes of Solve and Play that outlast such an edit. */
  preferences?: string[];
  /** CSS for this puzzle's views. Its class names start with the puzzle's id. */
  styles: string;
  words(text: Messages): PuzzleWords;

  /** The problem at one step. Its size must be the same at every step of a run. */
  picture(step: Step<S, R>, text: Messages): Picture;
  /** Stands in for the tree when the run is not a tree search. */
  table?(step: Step<S, R>, text: Messages): Picture;
  /** One plain sentence that says what the step did, and why. */
  sentence(step: Step<S, R>, text: Messages): string;
  /** The input to write into the listings, from the root's scene, and any parameter that they cannot take. */
  listed(root: S, strategy: string): { input: ListingInput; unheeded?: string | undefined };
  /** A node's value in a few characters. With it, the tree writes values into its nodes. */
  valueMark?(value: number, text: Messages): string;
  /** The counters that mean something for this puzzle; all three if absent. */
  counters?: (keyof Snapshot["counts"])[];

  /** A remark on the input in any mode, such as that a coin is repeated. */
  remark?(host: Host, signal: AbortSignal): Promise<Remark | undefined>;
  solve(host: Host): Stage;
  play?(host: Host): Stage;
}

export interface Parameter {
  name: string;
  /** The field's width, in characters. */
  size: number;
  /** Makes the parameter optional: it may be left blank, and then means this. */
  placeholder?: string;
  /** Shown in a blank field that has no default, to suggest its format. */
  example?: string;
  /** Brings up the number pad on a phone. */
  numeric?: boolean;
  /** The code with which Watch and Play refuse a size that Solve may take. */
  outgrown?: string;
}

export type Mode = "watch" | "solve" | "play";

export interface PuzzleWords {
  name: string;
  question: string;
  parameters: Record<string, string>;
  strategies: Record<string, string>;
}

export interface Step<S = Scene, R = Reason> extends Omit<Snapshot, "event" | "stack" | "focus"> {
  strategy: string;
  event: Omit<StepEvent, "reason"> & { reason?: R };
  stack: Call<S>[];
  focus: Call<S>;
}

export type Call<S> = Omit<Frame, "scene"> & { scene: S };

/** Pure SVG, so that it can be scaled and exported. */
export interface Picture {
  width: number;
  height: number;
  /** What the picture shows, for those who cannot see it. */
  description: string;
  content: SVGTemplateResult;
}

export type Remark = (text: Messages) => TemplateResult | string;

/** One mode of one puzzle, alive for as long as the figure shows that mode. */
export interface Stage {
  /**
   * Catches up with the attributes, of which `changed` are new. The figure aborts `signal` when they
   * change again, when the reader cancels, and when the stage ends. It shows that work is going on,
   * puts a thrown refusal into words, and redraws. So compute first and store the results together
   * at the end: the last good result then stays on screen.
   */
  update(signal: AbortSignal, changed: ReadonlySet<string>): Promise<void>;
  render(): TemplateResult | undefined;
  /** A key pressed in the figure, outside any text field. Returns whether the stage used it. */
  key?(event: KeyboardEvent): boolean;
  /** Its keys and what they do, for the list of shortcuts. */
  shortcuts?(): [keys: string, action: string][];
  dispose?(): void;
}

export interface Host {
  /** The messages in the figure's language. Read them while rendering, since the language can change. */
  readonly text: Messages;
  /** The puzzle's parameters, as typed, ready for the wasm. */
  input(): Record<string, string>;
  attribute(name: string): string | undefined;
  /** Changes attributes for the reader, `undefined` removing one. `Stage.update` follows. */
  set(changes: Record<string, string | undefined>): void;
  /** Plays the search that these attributes describe. They are undone if the reader comes back. */
  watchFrom(changes: Record<string, string | undefined>): void;
  /** Runs work that the reader asked for, as `Stage.update` is run. It replaces earlier such work. */
  attempt(work: (signal: AbortSignal) => Promise<void>): Promise<void>;
  /** Tells a screen reader. */
  announce(sentence: string): void;
  redraw(): void;
}
