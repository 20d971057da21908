// A figure's state: its options, its stage, and what went wrong. The element feeds it and draws it.
import type { Language } from "../base/language.js";
import type { Settings } from "../base/link.js";
import { MESSAGES, type Messages } from "../kit/messages/index.js";
import type { Problem } from "../kit/problem.js";
import type { Host, Mode, Remark, Stage } from "../kit/stage.js";
import { Task } from "../kit/task.js";
import type { WatchHost } from "../watch/state.js";
import { Watch } from "../watch/watch.js";
import type { Catalogue } from "./catalogue.js";
import { type Options, readOptions } from "./options.js";
import { watchableOf } from "./watchable.js";

/** The element's side. */
export interface Owner {
  language(): Language;
  set(changes: Record<string, string | undefined>): void;
  emit(type: string, detail: object): void;
  playOnce(): void;
  redraw(): void;
}

export class Figure implements Host, WatchHost {
  options: Options;
  stage: Stage | undefined;
  remark: Remark | undefined;
  announcement = "";
  visible = false;
  /** Catching up with the attributes. */
  readonly loading = new Task(() => this.redraw());
  /** Work that the reader asked for. */
  readonly action = new Task(() => this.redraw());

  #settings: Settings = {};
  /** One object for as long as the language and the puzzle hold, since panels redraw when it changes. */
  #text: Messages | undefined;
  /** Attributes that the stage has not caught up with; an update that fails leaves them here. */
  #changed = new Set<string>();
  #reported = new Set<string>();
  /** Where the reader left each mode. It holds for as long as the `search` is the same. */
  readonly #bookmarks = new Map<Mode, { search: string; settings: Partial<Settings> }>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly owner: Owner,
  ) {
    this.options = { ...readOptions(catalogue, {}), problems: [] };
  }

  get text(): Messages {
    const text = MESSAGES[this.owner.language()];
    if (this.#text?.language !== text.language) {
      this.#text = { ...text, faults: { ...text.faults, ...this.options.puzzle?.words(text).faults } };
    }
    return this.#text;
  }

  get watch(): Watch | undefined {
    return this.stage instanceof Watch ? this.stage : undefined;
  }

  get problems(): Problem[] {
    return [...this.options.problems, this.loading.problem, this.action.problem].filter(
      (problem) => problem !== undefined,
    );
  }

  /** Takes new attributes. Nothing is worked out until `load`. `refusal` is why they are not the ones asked for. */
  configure(settings: Settings, refusal?: Problem): void {
    const options = readOptions(this.catalogue, settings);
    if (refusal) options.problems = [refusal];
    if (options.puzzle !== this.options.puzzle || options.mode !== this.options.mode) this.unload();
    if (options.puzzle !== this.options.puzzle) this.#text = undefined;
    this.#settings = settings;
    this.options = options;
    const { puzzle, mode } = options;
    if (puzzle) this.stage ??= mode === "watch" ? new Watch(this, watchableOf(puzzle)) : puzzle[mode]?.(this);
    this.redraw();
  }

  async load(changed: Iterable<string>): Promise<void> {
    for (const name of changed) this.#changed.add(name);
    const { stage, options } = this;
    if (!stage) return;
    this.action.clear();
    const loaded = await this.loading.run(async (signal) => {
      // If the input is bad, the stage says so.
      const remarking = options.puzzle?.remark?.(this, signal).catch(() => undefined);
      const updating = stage.update(signal, new Set(this.#changed));
      await updating.finally(async () => {
        const remark = await remarking;
        if (!signal.aborted) this.remark = remark;
      });
    });
    if (loaded) this.#changed.clear();
  }

  unload(): void {
    this.loading.clear();
    this.action.clear();
    this.stage?.dispose?.();
    this.stage = undefined;
    this.remark = undefined;
    this.announcement = "";
  }

  /** A problem in words, calling the field what the reader sees it called. */
  explain(problem: Problem): string {
    const { puzzle, editable } = this.options;
    const label = editable ? puzzle?.words(this.text).parameters[problem.field] : undefined;
    return problem.message(this.text, label ? `“${label}”` : problem.field);
  }

  /** Fires `retrace-error` once for each problem that is new. */
  reportProblems(): void {
    // Until loading ends, the problem on screen is that of the previous attributes.
    if (this.loading.state === "running" || this.loading.state === "slow") return;
    const details = this.problems.map((problem) => ({
      code: problem.code,
      field: problem.field,
      message: this.explain(problem),
    }));
    const keyOf = ({ field, message }: { field: string; message: string }) =>
      `${message} ${this.#settings[field]}`;
    const earlier = this.#reported;
    this.#reported = new Set(details.map(keyOf));
    for (const detail of details) if (!earlier.has(keyOf(detail))) this.emit("retrace-error", detail);
  }

  input(): Settings {
    return Object.fromEntries(
      (this.options.puzzle?.parameters ?? []).flatMap(({ name, placeholder }) => {
        const value = this.#settings[name];
        const absent = value === undefined || (placeholder !== undefined && !value.trim());
        return absent ? [] : [[name, value]];
      }),
    );
  }

  attribute(name: string): string | undefined {
    return this.#settings[name];
  }

  set(changes: Record<string, string | undefined>): void {
    this.owner.set(changes);
  }

  /** Goes to a mode, and to the reader's place in it. `changes` are undone on coming back. */
  switchTo(mode: Mode, changes: Partial<Settings> = {}): void {
    const { puzzle, strategies, mode: left } = this.options;
    if (mode === left) return;
    const changed = { ...this.#settings, ...changes };
    const search = JSON.stringify([
      puzzle?.id,
      strategies,
      puzzle?.parameters.map(({ name }) => changed[name]),
    ]);
    const undo = Object.keys(changes).map((name) => [name, this.#settings[name]]);
    const step = this.watch?.step ? String(this.watch.step) : undefined;
    this.#bookmarks.set(left, { search, settings: { ...Object.fromEntries(undo), step } });
    const bookmark = undo.length ? undefined : this.#bookmarks.get(mode);
    const resumed = bookmark?.search === search ? bookmark.settings : {};
    this.set({ mode, step: undefined, range: undefined, ...resumed, ...changes });
  }

  watchFrom(changes: Partial<Settings>): void {
    this.switchTo("watch", changes);
    // The toolbar is the way back.
    this.set({ editable: "" });
    this.owner.playOnce();
  }

  async attempt(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    await this.action.run(work);
  }

  announce(sentence: string): void {
    this.announcement = sentence;
    this.redraw();
  }

  emit(type: string, detail: object): void {
    this.owner.emit(type, detail);
  }

  redraw(): void {
    this.owner.redraw();
  }
}
