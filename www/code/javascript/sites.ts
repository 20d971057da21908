// The places in the source that events point to.
import type { AnyNode } from "acorn";
import { isFunction, lineOf, type Outline, targetsOf, type Variable } from "./outline.js";
import { type Term, termOf } from "./terms.js";

export const SiteFlag = { later: 1, discarded: 2, literal: 4, bare: 8 } as const;

export interface Site {
  flags: number;
  line: number;
  loop: number;
  text: string;
  terms: Term[];
}

export type Loop = Extract<AnyNode, { type: `${"For" | "ForIn" | "ForOf" | "While" | "DoWhile"}Statement` }>;

export const isLoop = (node: AnyNode): node is Loop =>
  /^(?:For(?:In|Of)?|(?:Do)?While)Statement$/.test(node.type);

export class Sites {
  readonly all: Site[] = [];
  readonly #loops = new Map<Loop, number>();

  constructor(readonly outline: Outline) {}

  /** Gives the new site's number. */
  add(node: AnyNode, terms: Term[], more?: Partial<Site>): number {
    const loop = this.#loopAround(node);
    const site = { flags: 0, line: lineOf(node), loop, text: this.outline.textOf(node), terms, ...more };
    return this.all.push(site) - 1;
  }

  /** A site whose source is the whole statement, unless that would take in a block. */
  addStatement(node: AnyNode, terms: Term[], flags = 0): number {
    const holder = [...this.outline.outwards(node)].find(
      (at) => /(?:Statement|Declaration)$/.test(at.type) || isFunction(at),
    );
    const isSimple =
      holder && /^(?:ExpressionStatement|ReturnStatement|VariableDeclaration)$/.test(holder.type);
    return this.add(node, terms, { flags, text: this.outline.textOf(isSimple ? holder : node) });
  }

  ofLoop(loop: Loop): number {
    const { script } = this.outline;
    const header =
      loop.type === "DoWhileStatement"
        ? script.slice(loop.body.end, loop.end)
        : script.slice(loop.start, loop.body.start);
    const terms = this.variablesOf(loop).map(termOf);
    const site = this.#loops.get(loop) ?? this.add(loop, terms, { text: header.trim().replace(/;$/, "") });
    this.#loops.set(loop, site);
    return site;
  }

  /** Those that tell one turn from another. */
  variablesOf(loop: Loop): Variable[] {
    const written = (node?: AnyNode | null): AnyNode[] => {
      if (node?.type === "SequenceExpression") return node.expressions.flatMap(written);
      if (node?.type === "AssignmentExpression") return targetsOf(node.left);
      if (node?.type === "UpdateExpression") return [node.argument];
      return node?.type === "VariableDeclaration" ? targetsOf(node) : [];
    };
    let targets: AnyNode[] = [];
    if ("left" in loop) targets = targetsOf(loop.left);
    if (loop.type === "ForStatement") targets = written(written(loop.init).length ? loop.init : loop.update);
    return targets.flatMap((target) => this.outline.variableOf(target) ?? []);
  }

  #loopAround(node: AnyNode): number {
    for (const at of this.outline.outwards(node)) {
      if (isFunction(at)) break;
      const parent = this.outline.parentOf(at);
      if (parent && isLoop(parent) && parent.body === at) return this.ofLoop(parent);
    }
    return -1;
  }
}
