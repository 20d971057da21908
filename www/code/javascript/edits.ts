// Insertions into a script. They are made from the inside out, so a later one goes around an earlier.
import type { AnyNode, TokenType } from "acorn";
import MagicString from "magic-string";
import type { Outline, Routine } from "./outline.js";
import type { Probes } from "./probes.js";
import { Sites } from "./sites.js";

export class Edits {
  readonly text: MagicString;
  readonly sites: Sites;
  /** What the script calls the probes. Every other name that is added begins with it. */
  readonly probes: string;
  /** The constant that holds a function's own call. */
  readonly frame: string;
  readonly #temporaries: { name: string; owner: Routine }[] = [];

  constructor(readonly outline: Outline) {
    this.text = new MagicString(outline.script);
    this.sites = new Sites(outline);
    let name = "$probes";
    while (outline.script.includes(name)) name += "_";
    this.probes = name;
    this.frame = `${name}Frame`;
  }

  /** The source of a call of a probe. The space parts it from a keyword, as in `typeof(x)`. */
  probe(name: keyof Probes, ...operands: (string | number)[]): string {
    return ` ${this.probes}.${name}(${operands.join(", ")})`;
  }

  wrap(node: { start: number; end: number }, before: string, after: string): void {
    this.text.prependRight(node.start, before).appendLeft(node.end, after);
  }

  /** Passes an expression's value through a probe, as its last operand. */
  pass(node: AnyNode, name: keyof Probes, ...operands: (string | number)[]): void {
    this.wrap(node, ` ${this.probes}.${name}(${[...operands, "("].join(", ")}`, "))");
  }

  /** Calls probes once an expression has been evaluated. Its value stays. */
  follow(node: AnyNode, calls: string[]): void {
    if (calls.length) this.wrap(node, ` ${this.probes}.first((`, `),${calls.join(",")})`);
  }

  /** Gives the name of a variable that holds the expression's value, so that it is evaluated only once. */
  keep(node: AnyNode): string {
    const name = `${this.probes}${this.#temporaries.length}`;
    this.#temporaries.push({ name, owner: this.outline.routineOf(node) });
    this.wrap(node, `(${name} = (`, "))");
    return name;
  }

  /** The top level declares them all, since a default parameter cannot see those of its function. */
  temporariesOf(routine: Routine): string {
    const own = this.#temporaries.filter(({ owner }) => owner === routine || routine === this.outline.top);
    return own.length ? `var ${own.map(({ name }) => name).join(", ")};` : "";
  }

  /** The last token of these types that ends by that place. */
  tokenBefore(place: number, ...types: TokenType[]): { start: number; end: number } {
    const token = this.outline.tokens.findLast(({ type, end }) => end <= place && types.includes(type));
    return token ?? { start: place, end: place };
  }
}
