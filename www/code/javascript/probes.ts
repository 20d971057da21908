// What an instrumented script calls. A probe that is given a value gives it back untouched.
import { textOf } from "../events.js";
import { LIMITS, OPS, Op } from "../recording.js";
import { Changes, type Method } from "./changes.js";
import type { Site } from "./sites.js";
import type { Tape } from "./tape.js";
import type { Things } from "./things.js";

const { push, pop } = Array.prototype;

interface Frame {
  /** The call's number. */
  call: number;
  state: "running" | "suspended" | "ended";
  /** How it ends once its `finally` has run. */
  ending?: { site: number; value: unknown } | "closed";
}

export class Probes {
  readonly top: Frame = { call: -1, state: "running" };
  calls = 0;
  printed = 0;
  readonly #stack = [this.top];
  readonly #tape: Tape;
  readonly #things: Things;
  readonly #changes: Changes;
  readonly #lines: number[];
  /** Of the method that is being called. A `console.log` under another name has the unplaced site. */
  #methodSite: number;

  constructor(things: Things, sites: Site[], unplacedSite: number) {
    this.#tape = things.tape;
    this.#things = things;
    this.#changes = new Changes(things);
    this.#lines = sites.map(({ line }) => line);
    this.#methodSite = unplacedSite;
  }

  first<T>(value: T): T {
    return value;
  }

  at(site: number): void {
    this.#tape.write(this.#head(Op.at, site));
  }

  call(routine: number, ...values: unknown[]): Frame {
    if (this.#stack.length > LIMITS.depth) this.#tape.stop("depth");
    this.#writeValues(Op.call + OPS * routine, values);
    const frame: Frame = { call: this.calls++, state: "running" };
    this.#stack.push(frame);
    return frame;
  }

  return<T>(frame: Frame, site: number, value?: T): T | undefined {
    this.#leave(frame, Op.return, site, value, "ended");
    return value;
  }

  /** A `return` that waits for a `finally`. */
  hold<T>(frame: Frame, site: number, value?: T): T | undefined {
    frame.ending = { site, value };
    return value;
  }

  finally(frame: Frame): void {
    if (frame.state === "suspended") frame.ending = "closed";
    this.land(frame);
  }

  /** The outermost `finally` has run. */
  release(frame: Frame): void {
    if (frame.state === "ended") return;
    if (frame.ending === "closed") {
      this.land(frame);
      this.#throwOut();
    } else if (frame.ending) this.return(frame, frame.ending.site, frame.ending.value);
    frame.ending = undefined;
  }

  /** This call is the one that runs: a generator has resumed, or an exception has been caught. */
  land<T>(frame: Frame, value?: T): T | undefined {
    this.#tape.checkRunning();
    if (frame.state === "suspended") {
      if (this.#stack.length > LIMITS.depth) this.#tape.stop("depth");
      this.#tape.write(Op.resume, frame.call);
      frame.state = "running";
      this.#stack.push(frame);
    }
    while (frame.state === "running" && this.#stack.at(-1) !== frame) this.#throwOut();
    return value;
  }

  throws<T>(line: number, value: T): T {
    this.#tape.line = line;
    return value;
  }

  yield<T>(frame: Frame, site: number, value?: T): T | undefined {
    this.#leave(frame, Op.yield, site, value, "suspended");
    return value;
  }

  /** Stands between `yield*` and its iterable, to see each value pass. */
  delegate(frame: Frame, site: number, iterable: Iterable<unknown>): Iterable<unknown> {
    const inner = iterable[Symbol.iterator]();
    const relay = (name: "next" | "return" | "throw") => (sent: unknown) => {
      this.land(frame);
      const step = inner[name]?.(sent) as IteratorResult<unknown>;
      if (!step.done) this.yield(frame, site, step.value);
      // A generator that is being closed is heard from again only if it has a `finally`.
      else if (name === "return" && frame.state === "running") this.#throwOut();
      return step;
    };
    const outer = {
      next: relay("next"),
      return: inner.return && relay("return"),
      throw: inner.throw && relay("throw"),
    };
    return { [Symbol.iterator]: () => outer };
  }

  /** `turn` for a loop of one variable, which is most of a recording. */
  turnWith(site: number, value: unknown): void {
    this.#tape.write(this.#head(Op.turn, site), this.#things.encode(value));
  }

  turn(site: number, ...values: unknown[]): void {
    this.#writeValues(this.#head(Op.turn, site), values);
  }

  test<T>(site: number, value: T): T {
    this.#tape.write(this.#head(value ? Op.true : Op.false, site));
    return value;
  }

  bind<T>(site: number, value: T): T {
    this.#tape.write(this.#head(Op.bind, site), this.#things.encode(value));
    return value;
  }

  wrote(site: number, container: unknown, key: unknown): void {
    this.#reach(site);
    this.#changes.wrote(site, container, key);
  }

  /** A field of a class, which may be private and so cannot be looked up. */
  field<T>(site: number, instance: object, name: string, value: T): T {
    this.#things.encode(instance);
    const known = this.#things.known(instance);
    if (known?.op === Op.object) this.#changes.put(site, known, name, value);
    return value;
  }

  /** The method, bound. `isOptional` is for `receiver?.name(…)`. */
  method(site: number, receiver: unknown, name: string, isOptional = false): unknown {
    if (isOptional && (receiver === undefined || receiver === null)) return undefined;
    const method = (receiver as Record<string, unknown>)[name];
    if (typeof method !== "function") return method;
    return (...operands: unknown[]) => {
      const outer = this.#methodSite;
      this.#reach(site);
      this.#methodSite = site;
      try {
        return this.#changes.call(site, receiver, name, method as () => unknown, operands);
      } finally {
        this.#methodSite = outer;
      }
    };
  }

  /** `list.push(item)`. It and `pop` are most of the changes, and need no bound method. */
  push(site: number, list: unknown, item: unknown): unknown {
    if (!Array.isArray(list) || list.push !== push) return (this.method(site, list, "push") as Method)(item);
    this.#reach(site);
    return this.#changes.push(site, list, item);
  }

  pop(site: number, list: unknown): unknown {
    if (!Array.isArray(list) || list.pop !== pop) return (this.method(site, list, "pop") as Method)();
    this.#reach(site);
    return this.#changes.pop(site, list);
  }

  /** The length of an array that is about to be made, or something with a length. */
  sized<T>(line: number, size: T): T {
    const length =
      typeof size === "number" ? size : Object.getOwnPropertyDescriptor(Object(size), "length")?.value;
    this.#tape.line = line;
    // Past this, the engine has an error of its own.
    if (typeof length === "number" && length < 2 ** 32) this.#things.checkSize(length);
    return size;
  }

  print(text: string): void {
    const kept = text.slice(0, LIMITS.output - this.printed);
    this.printed += kept.length;
    this.#tape.writeAll([Op.print + OPS * this.#methodSite].concat(textOf(kept)));
    if (kept !== text) this.#tape.stop("output");
  }

  #reach(site: number): void {
    this.#tape.line = this.#lines[site] ?? 0;
  }

  #head(op: number, site: number): number {
    this.#reach(site);
    return op + OPS * site;
  }

  #writeValues(head: number, values: unknown[]): void {
    if (values.length === 0) this.#tape.write(head);
    else if (values.length === 1) this.#tape.write(head, this.#things.encode(values[0]));
    else {
      const event = [head];
      for (const value of values) event.push(this.#things.encode(value));
      this.#tape.writeAll(event);
    }
  }

  #leave(frame: Frame, op: number, site: number, value: unknown, state: Frame["state"]): void {
    if (frame.state === "ended") return;
    this.land(frame);
    this.#tape.write(this.#head(op, site), this.#things.encode(value));
    this.#stack.pop();
    frame.state = state;
  }

  #throwOut(): void {
    const frame = this.#stack.at(-1);
    if (!frame || frame === this.top) return;
    this.#tape.write(Op.throw);
    this.#stack.pop();
    frame.state = "ended";
  }
}
