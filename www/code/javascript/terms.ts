// What an expression reads, as paths that Rust can follow. See docs/recording.md.
import type { AnyNode, MemberExpression } from "acorn";
import { recursive } from "acorn-walk";
import { nameOf, type Outline, type Variable } from "./outline.js";

export type Key = { variable: Variable; offset: number } | { value: unknown };

export interface Term {
  text: string;
  variable: Variable;
  keys: Key[];
}

const MEASURES = ["length", "size"];

export const termOf = (variable: Variable): Term => ({ text: variable.name, variable, keys: [] });

/** The longest paths in these expressions, in order, each once. */
export function termsIn(outline: Outline, nodes: readonly (AnyNode | null | undefined)[]): Term[] {
  const terms = new Map<string, Term>();
  const take = (node: AnyNode) => {
    const path = pathOf(outline, node);
    if (path && !terms.has(path.text)) terms.set(path.text, path);
    return path;
  };
  const visitParts = (member: MemberExpression) => {
    visit(member.object);
    if (member.computed) visit(member.property);
  };
  const visit = (root: AnyNode) =>
    recursive(root, undefined, {
      Identifier: take,
      ThisExpression: take,
      MemberExpression: (node) => take(node) || visitParts(node),
      CallExpression({ callee, arguments: given }) {
        if (callee.type === "MemberExpression") visitParts(callee);
        else if (callee.type !== "Identifier") visit(callee);
        given.forEach(visit);
      },
      Function() {},
    });
  for (const node of nodes) if (node) visit(node);
  return [...terms.values()];
}

function pathOf(outline: Outline, node: AnyNode): Term | undefined {
  const variable = outline.variableOf(node);
  if (variable) return termOf(variable);
  if (node.type !== "MemberExpression") return undefined;
  const base = pathOf(outline, node.object);
  const key = keyOf(outline, node);
  return base && key && { text: outline.textOf(node), variable: base.variable, keys: [...base.keys, key] };
}

function keyOf(outline: Outline, member: MemberExpression): Key | undefined {
  const name = nameOf(member);
  if (name) return MEASURES.includes(name) ? undefined : { value: name };
  const key = member.property;
  if (key.type === "Literal") return { value: key.value };
  const isSum = key.type === "BinaryExpression" && (key.operator === "+" || key.operator === "-");
  const variable = outline.variableOf(isSum ? key.left : key);
  if (!variable || !isSum) return variable && { variable, offset: 0 };
  const offset = key.right.type === "Literal" && key.right.value;
  if (typeof offset !== "number" || offset !== (offset | 0)) return undefined;
  return { variable, offset: key.operator === "+" ? offset : -offset };
}
