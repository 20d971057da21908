// What a step did, in the reader's own names and values.
import type { CodeScene, Deed, NamedValue, TestReason } from "#recording";
import type { Step } from "../../kit/step.js";
import type { Value } from "../../kit/value.js";
import { valueText } from "../../kit/value-text.js";
import { faceOf, marksOf, rowsOf } from "./cells.js";
import { clip, columnsOf } from "./clip.js";
import type { Words } from "./words.js";

/** Three lines on a phone, less what wrapping wastes. */
const LONGEST_SENTENCE = 110;

/** The columns for one piece of code or one value, and how many tests and values are given. The first that fits is used. */
const ROOMS = [
  { code: 90, value: 80, tests: 4, values: 6 },
  { code: 60, value: 44, tests: 2, values: 4 },
  { code: 60, value: 28, tests: 1, values: 4 },
  { code: 48, value: 20, tests: 1, values: 3 },
  { code: 36, value: 16, tests: 1, values: 2 },
  { code: 28, value: 12, tests: 1, values: 1 },
];

/** A longer list is told by the cell that changed. */
const LONGEST_LIST = 10;

type Of<Kind> = Extract<Deed, { kind: Kind }>;

export function sentence(step: Step<CodeScene>, language: string, words: Words): string {
  let told = "";
  for (const room of ROOMS) {
    told = new Teller(step, language, words, room).tell();
    if (columnsOf(told) <= LONGEST_SENTENCE) break;
  }
  return clip(told, LONGEST_SENTENCE);
}

/** An answer as the language would write it. One that was printed, or is left on a board, is given row by row. */
export function answerText({ deed, picture }: CodeScene, language: string): string {
  if (deed.kind !== "solution") return "";
  const written = valueText(deed.answer, language);
  if (deed.how === "printed") return `${deed.answer}`.replaceAll("\n", " / ") || written;
  if (!picture?.isGrid || deed.how === "saved" || written !== valueText(picture.value, language))
    return written;
  const rows = rowsOf(picture).map((row) => row.map((cell) => faceOf(cell, language)));
  const gap = rows.flat().every((face) => face.length === 1) ? "" : " ";
  return rows.map((row) => row.join(gap)).join(" / ");
}

class Teller {
  constructor(
    private readonly step: Step<CodeScene>,
    private readonly language: string,
    private readonly words: Words,
    private readonly room: (typeof ROOMS)[number],
  ) {}

  tell(): string {
    const { words, step } = this;
    const { deed } = step.focus.scene;
    switch (deed.kind) {
      case "enter":
        return this.#enter();
      case "return":
        return this.#return(deed);
      case "prune": {
        const { refused } = step.event;
        const why = this.#reason(deed.reason);
        return refused === undefined ? words.deadEnd(why) : words.skip(clip(refused, this.room.value), why);
      }
      case "solution":
        return this.#solution(deed);
      case "memo":
        return words.memo(this.#call, this.#value(deed.value), deed.isCache);
      case "change":
        return (words.roles[deed.role] ?? "") + this.#change(deed);
    }
  }

  /** The top level of a script is no call. */
  get #isProgram(): boolean {
    return !this.step.focus.call.includes("(");
  }

  get #call(): string {
    return this.#isProgram ? this.words.program : clip(this.step.focus.call, this.room.code);
  }

  #value(value: Value): string {
    return clip(valueText(value, this.language), this.room.value);
  }

  #named({ name, value }: NamedValue): string {
    return `${clip(name, this.room.code / 2)} = ${this.#value(value)}`;
  }

  #enter(): string {
    const { words, step } = this;
    const { label, call } = step.focus;
    if (step.step === 0) return this.#isProgram ? words.startProgram : words.start(this.#call);
    const isInCall = label.includes("=") && call.includes(label);
    return label && !isInCall ? words.try(clip(label, this.room.value), this.#call) : words.call(this.#call);
  }

  #return({ isFinished, value }: Of<"return">): string {
    const { words, step } = this;
    const isLast = !step.stack.length;
    if (!isFinished) return words.cutShort(this.#call);
    if (value === undefined) return isLast ? words.over(step.counts.solutions) : words.ends(this.#call);
    return (isLast ? words.overWith : words.returns)(this.#call, this.#value(value));
  }

  #tested({ tests, outcome }: TestReason): string {
    const shown = tests.slice(-this.room.tests).map((test) => clip(test, this.room.code));
    return this.words.tested(shown, outcome);
  }

  /** Where a helper was asked, its own test says more than the call does. */
  #reason(reason: TestReason): string {
    const { words, room } = this;
    const telling = reason.within ?? reason;
    const tested = reason.within ? words.onLine(telling.line, this.#tested(telling)) : this.#tested(telling);
    const shown = telling.tests.slice(-room.tests).join();
    const values = telling.values
      .filter(({ name }) => shown.includes(name))
      .flatMap((read) => (typeof read.value === "boolean" && !reason.within ? this.#indices(read) : read));
    const named = [...new Set(values.map((value) => this.#named(value)))].slice(0, room.values);
    return named.length ? words.with(tested, named) : tested;
  }

  /** That `used[i]` is true has been said, so what is left to say is `i`. */
  #indices(flag: NamedValue): NamedValue[] {
    const names = flag.name.replace(/^[^[]*/, "").split(/[^\p{L}\d_$]+/u);
    const indices = this.step.focus.scene.variables.filter(({ name }) => names.includes(name));
    return indices.length ? indices : [flag];
  }

  #solution(deed: Of<"solution">): string {
    const { words, room } = this;
    const { how, into, reason, repeats } = deed;
    const answer = clip(answerText(this.step.focus.scene, this.language), room.value);
    if (repeats !== undefined) return words.repeat(answer, repeats);
    const what = words.given[how](
      answer,
      clip(into?.name ?? "", room.value),
      this.#value(into?.value ?? null),
    );
    // A test far above, such as the last of a loop that has ended, is no reason.
    const isNear = reason && (this.step.focus.scene.lines[0] ?? 0) - reason.line <= 3;
    const why = isNear && reason.outcome && room.tests > 1 ? this.#tested(reason) : "";
    return words.solution(this.step.counts.solutions, what, why);
  }

  #change({ source, target }: Of<"change">): string {
    const changed = this.#changedCells(target.name) ?? [target];
    const outcome = changed.map((value) => this.#named(value)).join(", ");
    const statement = source.replace(/;$/, "");
    return this.words.change(clip(statement, this.room.code), outcome === statement ? "" : outcome);
  }

  #changedCells(name: string): NamedValue[] | undefined {
    const { picture } = this.step.focus.scene;
    if (picture?.name !== name) return undefined;
    const rows = rowsOf(picture);
    if (rows.flat().length <= LONGEST_LIST && !picture.isGrid) return undefined;
    const cells = marksOf(picture).flatMap(([row = 0, column = 0]) => {
      const value = rows[row]?.[column];
      return value === undefined
        ? []
        : { name: `${name}${picture.isGrid ? `[${row}]` : ""}[${column}]`, value };
    });
    return cells.length ? cells.slice(0, 2) : undefined;
  }
}
