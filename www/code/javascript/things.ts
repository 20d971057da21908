// JavaScript's values as the recording's. Looking at one runs none of the program's code.
import { textOf } from "../events.js";
import { LIMITS, OPS, Op } from "../recording.js";
import type { Tape } from "./tape.js";

const Constant = { null: -1, false: -3, true: -5, undefined: -7 } as const;

/** A thing that has been defined. */
export interface Known {
  value: number;
  op: number;
  /** Of a list, as the recording has it. */
  length: number;
}

const LARGEST_WHOLE = 2 ** 30;
/** Longer strings seldom come twice, and remembering them would keep them alive. */
const LONGEST_REMEMBERED = 200;

export const isObject = (value: unknown): value is object =>
  typeof value === "function" || (typeof value === "object" && value !== null);

function opOf(object: object): number {
  if (Array.isArray(object) || (ArrayBuffer.isView(object) && "length" in object)) return Op.list;
  if (object instanceof Set) return Op.set;
  if (object instanceof Map) return Op.map;
  return Object.prototype.toString.call(object) === "[object Object]" ? Op.object : Op.other;
}

/** A container's items, or its keys and values in turn. */
export function contentsOf(container: object, op: number): ArrayLike<unknown> {
  if (op === Op.list) return container as unknown[];
  if (op === Op.set) return [...Set.prototype.values.call(container)];
  if (op === Op.map) return [...Map.prototype.entries.call(container)].flat();
  return Object.entries(Object.getOwnPropertyDescriptors(container)).flatMap(([key, field]) =>
    "value" in field ? [key, field.value] : [],
  );
}

export class Things {
  #count = 0;
  readonly #known = new WeakMap<object, Known>();
  readonly #primitives = new Map<unknown, number>();
  /** Containers that were defined empty, since recursion would overflow on a long chain of them. */
  readonly #unfilled: [Known, ArrayLike<unknown>][] = [];

  constructor(readonly tape: Tape) {}

  /** The value's integer. Whatever is new in it is defined first. */
  encode(value: unknown): number {
    const encoded = this.#shallow(value);
    if (this.#unfilled.length) this.#fill();
    return encoded;
  }

  /** Nothing, for a container that the recording has yet to meet, or whose changes it has no more use for. */
  known(container: unknown): Known | undefined {
    return this.tape.hasOutcome ? undefined : this.#known.get(container as object);
  }

  checkSize(length: number): void {
    if (length > LIMITS.events) this.tape.stop("memory");
  }

  #shallow(value: unknown): number {
    if (
      typeof value === "number" &&
      (value | 0) === value &&
      value >= -LARGEST_WHOLE &&
      value < LARGEST_WHOLE
    ) {
      return 2 * value;
    }
    if (typeof value === "boolean") return value ? Constant.true : Constant.false;
    if (value === undefined) return Constant.undefined;
    if (value === null) return Constant.null;
    if (isObject(value)) return (this.#known.get(value) ?? this.#defineObject(value)).value;
    return this.#primitives.get(value) ?? this.#definePrimitive(value);
  }

  #fill(): void {
    for (let next = this.#unfilled.pop(); next; next = this.#unfilled.pop()) {
      const [known, contents] = next;
      this.tape.writeAll(this.#listed([Op.fill + OPS * contents.length, known.value], contents));
    }
  }

  #define(event: number[]): number {
    this.tape.writeAll(event);
    return 2 * this.#count++ + 1;
  }

  #definePrimitive(value: unknown): number {
    const text = String(value);
    this.checkSize(text.length);
    const op = typeof value === "string" ? Op.string : typeof value === "symbol" ? Op.other : Op.number;
    const encoded = this.#define([op as number].concat(textOf(text)));
    if (text.length <= LONGEST_REMEMBERED) this.#primitives.set(value, encoded);
    return encoded;
  }

  #defineObject(object: object): Known {
    const op = opOf(object);
    const known = { value: 0, op, length: 0 };
    if (op === Op.other) {
      const isHidden = typeof object === "function" || object === globalThis;
      const text = object instanceof RegExp ? `/${object.source}/` : Object.prototype.toString.call(object);
      known.value = this.#define([op + OPS * Number(isHidden), ...textOf(text)]);
    } else {
      const contents = contentsOf(object, op);
      this.checkSize(contents.length);
      known.length = contents.length;
      if (this.#holdsUnknown(contents)) {
        known.value = this.#define([op]);
        this.#unfilled.push([known, contents]);
      } else {
        const count = op === Op.map || op === Op.object ? contents.length / 2 : contents.length;
        known.value = this.#define(this.#listed([op + OPS * count], contents));
      }
    }
    this.#known.set(object, known);
    return known;
  }

  #holdsUnknown(contents: ArrayLike<unknown>): boolean {
    for (let index = 0; index < contents.length; index++) {
      const item = contents[index];
      if (isObject(item) && !this.#known.has(item)) return true;
    }
    return false;
  }

  #listed(event: number[], contents: ArrayLike<unknown>): number[] {
    for (let index = 0; index < contents.length; index++) event.push(this.#shallow(contents[index]));
    return event;
  }
}
