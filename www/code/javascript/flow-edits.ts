// Makes a script report where it goes: its calls, returns, yields, turns and tests.
import {
  type AnyNode,
  type CallExpression,
  type Function as FunctionNode,
  type NewExpression,
  type ReturnStatement,
  type TryStatement,
  tokTypes,
  type YieldExpression,
} from "acorn";
import type { Edits } from "./edits.js";
import { calleeName, isFunction } from "./outline.js";
import { type Loop, SiteFlag } from "./sites.js";
import { termOf, termsIn } from "./terms.js";

/** Code that must run first in a body goes after `"use strict"`, which would otherwise mean nothing. */
export function prependToBody(edits: Edits, statements: AnyNode[], start: number, code: string): void {
  const directive = statements.findLast((statement) => "directive" in statement);
  edits.text.appendLeft(directive?.end ?? start, code);
}

export function editFunction(edits: Edits, node: AnyNode & FunctionNode): void {
  const { outline, frame } = edits;
  const routine = outline.routineOf(node);
  const operands = routine.parameters.map(({ name }) => name);
  if (routine.receiver) operands.unshift(callsSuper(edits, node) ? "void 0" : "this");
  const prologue = `${edits.temporariesOf(routine)}const ${frame} =${edits.probe("call", routine.index, ...operands)};`;
  const { body } = node;
  if (body.type === "BlockStatement") {
    prependToBody(edits, body.body, body.start + 1, prologue);
    const end = edits.sites.add(node, [], { flags: SiteFlag.bare, line: body.loc?.end.line, text: "" });
    edits.text.appendLeft(body.end - 1, `${edits.probe("return", frame, end)};`);
  } else {
    edits.pass(body, "return", frame, returnSite(edits, body));
    // The arrow's own ends take in any parentheses around the body.
    edits.text.appendLeft(edits.tokenBefore(body.start, tokTypes.arrow).end, `{${prologue}return (`);
    edits.text.appendLeft(node.end, ")}");
  }
}

/** Such a constructor has no `this` until it has. */
function callsSuper({ outline }: Edits, node: AnyNode): boolean {
  const [, member, , type] = outline.outwards(node);
  const isConstructor = member?.type === "MethodDefinition" && member.kind === "constructor";
  return Boolean(isConstructor && type && "superClass" in type && type.superClass);
}

export function editSuperCall(edits: Edits, node: CallExpression): void {
  const { receiver } = edits.outline.routineOf(node);
  if (!receiver) return;
  edits.follow(node, [edits.probe("bind", edits.sites.addStatement(node, [termOf(receiver)]), "this")]);
}

function isLiteral(node: AnyNode | null): boolean {
  if (node?.type === "UnaryExpression") return isLiteral(node.argument);
  if (node?.type === "ArrayExpression") return node.elements.every(isLiteral);
  if (node?.type === "Identifier") return ["undefined", "Infinity"].includes(node.name);
  return node?.type === "Literal";
}

function returnSite({ outline, sites }: Edits, value: AnyNode): number {
  return sites.add(value, termsIn(outline, [value]), { flags: isLiteral(value) ? SiteFlag.literal : 0 });
}

/** Whether a `finally` of the same function runs between this node and the function's end. */
function isBeforeFinally({ outline }: Edits, node: AnyNode): boolean {
  for (const at of outline.outwards(node)) {
    if (isFunction(at)) break;
    if (at !== node && at.type === "TryStatement" && at.finalizer) return true;
  }
  return false;
}

export function editReturn(edits: Edits, node: ReturnStatement): void {
  const probe = isBeforeFinally(edits, node) ? "hold" : "return";
  if (node.argument) {
    edits.pass(node.argument, probe, edits.frame, returnSite(edits, node.argument));
  } else {
    const site = edits.sites.add(node, [], { flags: SiteFlag.bare, text: "" });
    edits.text.appendLeft(node.start + "return".length, edits.probe(probe, edits.frame, site));
  }
}

/** No function is wrapped in a `try`: the calls that an exception ended are closed where it lands. */
export function editTry(edits: Edits, node: TryStatement): void {
  const { text, frame } = edits;
  if (node.handler) text.prependLeft(node.handler.body.start + 1, `${edits.probe("land", frame)};`);
  if (!node.finalizer) return;
  text.prependLeft(node.finalizer.start + 1, `${edits.probe("finally", frame)};`);
  if (!isBeforeFinally(edits, node))
    edits.wrap(node, " try {", `} finally {${edits.probe("release", frame)}}`);
}

export function editYield(edits: Edits, node: YieldExpression): void {
  const { outline, frame } = edits;
  const site = edits.sites.add(node.argument ?? node, termsIn(outline, [node.argument]));
  if (node.argument) edits.pass(node.argument, node.delegate ? "delegate" : "yield", frame, site);
  else edits.text.appendLeft(node.end, edits.probe("yield", frame, site));
  edits.pass(node, "land", frame);
}

export function editLoop(edits: Edits, loop: Loop): void {
  const values = edits.sites
    .variablesOf(loop)
    .map(({ name, kind }) => (kind === "undeclared" ? `globalThis.${name}` : name));
  const turn = values.length === 1 ? "turnWith" : "turn";
  edits.wrap(loop.body, `{${edits.probe(turn, edits.sites.ofLoop(loop), ...values)};`, "}");
}

const isAndOr = (node?: AnyNode): node is Extract<AnyNode, { type: "LogicalExpression" }> =>
  node?.type === "LogicalExpression" && node.operator !== "??";

/** Reports the node, if it is a condition or an operand whose truth decides what runs next. */
export function editIfTest(edits: Edits, node: AnyNode): void {
  if (isAndOr(node)) return;
  const { outline } = edits;
  let whole: AnyNode = node;
  let isGuard = false;
  for (let parent = outline.parentOf(node); isAndOr(parent); parent = outline.parentOf(parent)) {
    isGuard ||= parent.left === whole;
    whole = parent;
  }
  const user = outline.parentOf(whole);
  const isTest = user && "test" in user && user.test === whole;
  if (isTest ? user.type === "ForStatement" || user.type === "SwitchCase" : !isGuard) return;
  let first: AnyNode = whole;
  while (isAndOr(first)) first = first.left;
  const flags = first === node ? 0 : SiteFlag.later;
  edits.pass(node, "test", edits.sites.add(node, termsIn(outline, [node]), { flags }));
}

function isDiscarded(edits: Edits, node: AnyNode): boolean {
  const parent = edits.outline.parentOf(node);
  switch (parent?.type) {
    case "LogicalExpression":
      return parent.right === node && isDiscarded(edits, parent);
    case "ConditionalExpression":
      return parent.test !== node && isDiscarded(edits, parent);
    case "SequenceExpression":
      return parent.expressions.at(-1) !== node || isDiscarded(edits, parent);
    // `found.concat(more)` changes neither array.
    case "CallExpression":
      return calleeName(parent) === "concat" && isDiscarded(edits, parent);
    default:
      return parent?.type === "ExpressionStatement";
  }
}

export function editOwnCall(edits: Edits, node: CallExpression | NewExpression): void {
  const flags = isDiscarded(edits, node) ? SiteFlag.discarded : 0;
  const site = edits.sites.add(node, termsIn(edits.outline, node.arguments), { flags });
  edits.wrap(node, `(${edits.probe("at", site)}, `, ")");
}
