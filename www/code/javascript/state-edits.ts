// Makes a script report what it changes: its variables, and the insides of its containers.
import {
  type AnyNode,
  type CallExpression,
  type CatchClause,
  type MemberExpression,
  type PropertyDefinition,
  tokTypes,
  type VariableDeclarator,
} from "acorn";
import type { Edits } from "./edits.js";
import { isFunction, nameOf, targetsOf, type Variable } from "./outline.js";
import { isLoop, SiteFlag } from "./sites.js";
import { termOf, termsIn } from "./terms.js";

const isCode = (node?: AnyNode | null) => node && (isFunction(node) || node.type === "ClassExpression");

function bindSite(
  edits: Edits,
  node: AnyNode,
  variable: Variable,
  value?: AnyNode | null,
  flags = 0,
): number {
  const read = termsIn(edits.outline, [value]).filter(({ text }) => text !== variable.name);
  return edits.sites.addStatement(node, [termOf(variable), ...read], flags);
}

/** The probes to call once a statement has written to these names and members. */
function reportsOf(edits: Edits, node: AnyNode, targets: AnyNode[], value?: AnyNode | null): string[] {
  return targets.flatMap((target, index) => {
    const flags = index ? SiteFlag.later : 0;
    const variable = edits.outline.variableOf(target);
    if (variable) return edits.probe("bind", bindSite(edits, node, variable, value, flags), variable.name);
    if (target.type !== "MemberExpression" || target.object.type === "Super") return [];
    const read = [target.object, target.computed ? target.property : null, value];
    const site = edits.sites.addStatement(node, termsIn(edits.outline, read), flags);
    const container = edits.keep(target.object);
    const key = target.computed ? edits.keep(target.property) : JSON.stringify(nameOf(target));
    if (target.property.type !== "PrivateIdentifier") return edits.probe("wrote", site, container, key);
    return edits.probe("field", site, container, key, `${container}.${nameOf(target)}`);
  });
}

/** A turn gives the values of its loop's variables, so their update goes unreported. */
function isLoopUpdate({ outline, sites }: Edits, node: AnyNode, target: AnyNode): boolean {
  const [, parent, grandparent] = outline.outwards(node);
  const [update, loop] = parent?.type === "SequenceExpression" ? [parent, grandparent] : [node, parent];
  if (loop?.type !== "ForStatement" || loop.update !== update) return false;
  return sites.variablesOf(loop).some((variable) => variable === outline.variableOf(target));
}

/** An assignment, `++`, `--` or `delete`. */
export function editWrite(edits: Edits, node: AnyNode, pattern: AnyNode, value?: AnyNode): void {
  const targets = targetsOf(pattern).filter((target) => !isLoopUpdate(edits, node, target));
  edits.follow(node, reportsOf(edits, node, targets, value));
}

/** The report is one more declarator. Wrapping the value would take a function's name from it. */
export function editDeclarator(edits: Edits, node: VariableDeclarator): void {
  const [, declaration, holder] = edits.outline.outwards(node);
  if (holder && isLoop(holder) && "left" in holder && holder.left === declaration) return;
  const reports = reportsOf(edits, node, targetsOf(node.id), node.init);
  if (reports.length) edits.text.appendLeft(node.end, `, {} = [${reports.join(",")}]`);
}

export function editCatch(edits: Edits, { param, body }: CatchClause): void {
  if (param) edits.text.prependLeft(body.start + 1, `${reportsOf(edits, param, targetsOf(param))};`);
}

export function editField(edits: Edits, node: PropertyDefinition): void {
  const { outline } = edits;
  const name = nameOf(node.key);
  if (!node.value || isCode(node.value) || node.computed || !name) return;
  if (node.static) {
    const variable = outline.staticField(`${outline.classNameOf(node)}.${name}`, node);
    edits.pass(node.value, "bind", bindSite(edits, node, variable, node.value));
  } else {
    edits.pass(node.value, "field", edits.sites.add(node, []), "this", JSON.stringify(name));
  }
}

/** A direct probe looks the method up after its argument is evaluated, so that must do nothing. */
function directProbeFor({ outline }: Edits, node: CallExpression, callee: MemberExpression) {
  const brackets = outline.script.slice(callee.end, node.end);
  const [item] = node.arguments;
  if (callee.optional) return undefined;
  if (nameOf(callee) === "pop" && brackets === "()") return "pop";
  const isQuiet = item?.type === "Identifier" && brackets === `(${item.name})`;
  return nameOf(callee) === "push" && isQuiet ? "push" : undefined;
}

/** `seen.add(x)` becomes `probes.method(site, seen, "add")(x)`, which keeps the order of evaluation. */
export function editMethodCall(edits: Edits, node: CallExpression, callee: MemberExpression): void {
  const site = edits.sites.addStatement(node, termsIn(edits.outline, [callee.object, ...node.arguments]));
  const dot = edits.tokenBefore(callee.property.start, tokTypes.dot, tokTypes.questionDot);
  const direct = directProbeFor(edits, node, callee);
  if (direct) {
    edits.text.update(dot.start, callee.end + 1, direct === "push" ? ", " : "");
    edits.text.prependRight(callee.start, ` ${edits.probes}.${direct}(${site}, `);
    return;
  }
  const rest = callee.optional ? `, true)${node.optional ? "" : "?."}` : ")";
  edits.text.update(dot.start, callee.end, `, ${JSON.stringify(nameOf(callee))}${rest}`);
  edits.text.prependRight(callee.start, ` ${edits.probes}.method(${site}, `);
}
