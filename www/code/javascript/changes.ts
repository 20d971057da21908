// Writes and calls of built-in methods, as changes to the containers that the recording knows.
import { OPS, Op } from "../recording.js";
import { contentsOf, isObject, type Known, type Things } from "./things.js";

export type Method = (...operands: unknown[]) => unknown;
type List = ArrayLike<unknown>;

const REARRANGING = new Set(["splice", "sort", "reverse", "fill", "copyWithin", "set"]);
/** These change their first operand: `Object.assign(a, b)`, `push.apply(a, b)`. */
const INDIRECT = new Set(["assign", "apply", "call"]);

export const WATCHED_METHODS = [
  ...["push", "pop", "shift", "unshift", "add", "delete", "clear"],
  ...REARRANGING,
  ...INDIRECT,
];

/** A write this far past its end makes an array a sparse table, too long to follow. */
const WIDEST_GAP = 2 ** 20;

const BUILT_IN = new Set<unknown>(
  [Array.prototype, Object.getPrototypeOf(Int8Array.prototype), Set.prototype, Map.prototype].flatMap(
    (prototype) => WATCHED_METHODS.map((name) => prototype[name]),
  ),
);

const slice = (list: List, from: number, to: number): unknown[] => Array.prototype.slice.call(list, from, to);

export class Changes {
  constructor(readonly things: Things) {}

  /** A member was assigned or deleted. */
  wrote(site: number, container: unknown, key: unknown): void {
    const known = this.things.known(container);
    if (key === "length" && Array.isArray(container)) this.things.checkSize(container.length);
    if (!known || typeof key === "symbol") return;
    // Any other object as a key would be turned into text by the program's own code.
    if (isObject(key) && !Array.isArray(key)) this.#rewrite(site, container as object, known);
    else if (known.op === Op.list) this.#wroteItem(site, container as List, known, Number(key));
    else if (known.op === Op.object) {
      const field = Object.getOwnPropertyDescriptor(container, String(key));
      if (!field) this.#drop(site, known, String(key));
      else if ("value" in field) this.put(site, known, String(key), field.value);
    }
  }

  put(site: number, known: Known, key: unknown, value: unknown): void {
    const { things } = this;
    things.tape.write(Op.put + OPS * site, known.value, things.encode(key), things.encode(value));
  }

  /** Calls the method, and reports what it did if it is the language's own. */
  call(site: number, receiver: unknown, name: string, method: Method, operands: unknown[]): unknown {
    const known = this.things.known(receiver);
    if (known && BUILT_IN.has(method)) {
      if (known.op === Op.list)
        return this.#callOnList(site, receiver as List, known, name, method, operands);
      return this.#callOnTable(site, receiver as Set<unknown>, known, name, method, operands);
    }
    const result = Reflect.apply(method, receiver, operands);
    if (INDIRECT.has(name) && (receiver === Object || BUILT_IN.has(receiver))) {
      const target = this.things.known(operands[0]);
      if (target) this.#rewrite(site, operands[0] as object, target);
    }
    return result;
  }

  /** What `call` does for an array's own `push`, more quickly. */
  push(site: number, list: unknown[], item: unknown): unknown {
    const known = this.things.known(list);
    if (!known) return list.push(item);
    if (known.length !== list.length) return this.call(site, list, "push", list.push, [item]);
    const length = list.push(item);
    this.things.tape.write(Op.push + OPS * site, known.value, this.things.encode(item));
    known.length = length;
    return length;
  }

  pop(site: number, list: unknown[]): unknown {
    const known = this.things.known(list);
    if (!known) return list.pop();
    if (known.length !== list.length || !list.length) return this.call(site, list, "pop", list.pop, []);
    const item = list.pop();
    this.things.tape.write(Op.pop + OPS * site, known.value);
    known.length--;
    return item;
  }

  #drop(site: number, known: Known, key: unknown): void {
    this.things.tape.write(Op.drop + OPS * site, known.value, this.things.encode(key));
  }

  #wroteItem(site: number, list: List, known: Known, index: number): void {
    const had = known.length;
    if (list.length - had > WIDEST_GAP) return;
    if (list.length < had) this.#splice(site, known, list.length, had - list.length, []);
    if (list.length > had) this.#splice(site, known, had, 0, new Array(list.length - had));
    if (Number.isInteger(index) && index >= 0 && index < list.length)
      this.put(site, known, index, list[index]);
  }

  #splice(site: number, known: Known, index: number, removed: number, added: List): void {
    if (!removed && !added.length) return;
    const { things } = this;
    if (removed === 1 && !added.length && index === known.length - 1) {
      things.tape.write(Op.pop + OPS * site, known.value);
    } else {
      const values = Array.from(added, (item) => things.encode(item));
      things.tape.writeAll(
        [Op.splice + OPS * site, known.value, index, removed, values.length].concat(values),
      );
    }
    known.length += added.length - removed;
  }

  #callOnList(
    site: number,
    list: List,
    known: Known,
    name: string,
    method: Method,
    operands: unknown[],
  ): unknown {
    if (list.length - known.length > WIDEST_GAP) return Reflect.apply(method, list, operands);
    // It was changed in some way that no probe saw.
    if (list.length !== known.length) this.#rewrite(site, list, known);
    const had = list.length;
    const before = REARRANGING.has(name) ? slice(list, 0, had) : undefined;
    const result = Reflect.apply(method, list, operands);
    if (before) this.#rearranged(site, known, before, list);
    else if (name === "push") {
      for (; known.length < list.length; known.length++) {
        this.things.tape.write(Op.push + OPS * site, known.value, this.things.encode(list[known.length]));
      }
    } else if (name === "unshift") this.#splice(site, known, 0, 0, slice(list, 0, list.length - had));
    else if (had) this.#splice(site, known, name === "pop" ? had - 1 : 0, 1, []);
    return result;
  }

  #rearranged(site: number, known: Known, before: List, list: List): void {
    const shorter = Math.min(before.length, list.length);
    let same = 0;
    while (same < shorter && Object.is(before[same], list[same])) same++;
    let sameAtEnd = 0;
    const fromEnd = (items: List) => items[items.length - 1 - sameAtEnd];
    while (same + sameAtEnd < shorter && Object.is(fromEnd(before), fromEnd(list))) sameAtEnd++;
    const added = slice(list, same, list.length - sameAtEnd);
    this.#splice(site, known, same, before.length - same - sameAtEnd, added);
  }

  #callOnTable(
    site: number,
    table: Set<unknown>,
    known: Known,
    name: string,
    method: Method,
    operands: unknown[],
  ): unknown {
    const [key, value] = operands;
    const cleared = name === "clear" ? [...table.keys()] : [];
    const result = Reflect.apply(method, table, operands);
    if (name === "add" || name === "set") this.put(site, known, key, name === "add" ? null : value);
    if (name === "delete" && result) this.#drop(site, known, key);
    for (const gone of cleared) this.#drop(site, known, gone);
    return result;
  }

  /** Reports a list's or an object's whole contents. */
  #rewrite(site: number, container: object, known: Known): void {
    if (known.op === Op.list) this.#splice(site, known, 0, known.length, container as List);
    if (known.op !== Op.object) return;
    const contents = contentsOf(container, known.op);
    for (let at = 0; at < contents.length; at += 2) this.put(site, known, contents[at], contents[at + 1]);
  }
}
