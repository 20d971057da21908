// Rewrites a script so that it calls the probes as it runs, and computes just what it did before.
import type { AnyNode, CallExpression, NewExpression } from "acorn";
import { WATCHED_METHODS } from "./changes.js";
import { Edits } from "./edits.js";
import * as flow from "./flow-edits.js";
import { Halt } from "./halt.js";
import { calleeName, isFunction, lineOf, nameOf, type Outline } from "./outline.js";
import { isLoop, type Site } from "./sites.js";
import * as state from "./state-edits.js";

export interface Instrumented {
  script: string;
  /** What the script calls the probes. */
  probes: string;
  sites: Site[];
}

const REPEATING_METHODS = ["repeat", "padStart", "padEnd"];
const PRINTING_METHODS = ["log", "info", "warn", "error", "debug", "dir", "table", "write"];

export function instrument(outline: Outline): Instrumented {
  const edits = new Edits(outline);
  const routines = [...outline.routines.values()];
  const ownNames = new Set(routines.flatMap(({ name, node }) => [name, outline.givenName(node) ?? name]));
  for (const node of outline.nodes) {
    if (node.type === "CallExpression" || node.type === "NewExpression") editCall(edits, node, ownNames);
    else edit(edits, node);
    flow.editIfTest(edits, node);
  }
  return { script: edits.text.toString(), probes: edits.probes, sites: edits.sites.all };
}

function edit(edits: Edits, node: AnyNode): void {
  if (node.type === "AwaitExpression" || ("await" in node && node.await)) {
    throw new Halt("unsupported", "await", lineOf(node));
  }
  if (isFunction(node)) flow.editFunction(edits, node);
  else if (isLoop(node)) flow.editLoop(edits, node);
  else if (node.type === "ReturnStatement") flow.editReturn(edits, node);
  else if (node.type === "YieldExpression") flow.editYield(edits, node);
  else if (node.type === "TryStatement") flow.editTry(edits, node);
  else if (node.type === "ThrowStatement") edits.pass(node.argument, "throws", lineOf(node));
  else if (node.type === "CatchClause") state.editCatch(edits, node);
  else if (node.type === "VariableDeclarator") state.editDeclarator(edits, node);
  else if (node.type === "PropertyDefinition") state.editField(edits, node);
  else if (node.type === "AssignmentExpression") state.editWrite(edits, node, node.left, node.right);
  else if (node.type === "UpdateExpression") state.editWrite(edits, node, node.argument);
  else if (node.type === "UnaryExpression" && node.operator === "delete") {
    const { argument } = node;
    if (argument.type === "MemberExpression") state.editWrite(edits, node, argument);
  } else if (node.type === "Program") {
    const prologue = `${edits.temporariesOf(edits.outline.top)}const ${edits.frame} = ${edits.probes}.top;`;
    flow.prependToBody(edits, node.body, 0, prologue);
  }
}

/** Whether a `?.` can skip the rest of the chain, which parentheses around this part would prevent. */
function mayBeSkipped(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || mayBeSkipped(node.object);
  return node.type === "CallExpression" && (node.optional || mayBeSkipped(node.callee));
}

function editCall(edits: Edits, node: CallExpression | NewExpression, ownNames: Set<string>): void {
  const { callee } = node;
  const name = nameOf(callee) ?? "";
  if (node.type === "CallExpression" && callee.type === "Super") flow.editSuperCall(edits, node);
  if (node.type === "CallExpression" && callee.type === "MemberExpression") {
    const isWatched = WATCHED_METHODS.includes(name) || PRINTING_METHODS.includes(name);
    const isPlain = callee.object.type !== "Super" && (callee.optional || !mayBeSkipped(callee.object));
    if (isWatched && isPlain) state.editMethodCall(edits, node, callee);
  }
  if (mayBeSkipped(node) && edits.outline.parentOf(node)?.type !== "ChainExpression") return;
  const own = calleeName(node);
  if (own && ownNames.has(own)) flow.editOwnCall(edits, node);
  // One array that is too long can end the browser's whole process, so it is refused while it is empty.
  const [first] = node.arguments;
  const maker = edits.outline.textOf(callee);
  const makesArray = maker === "Array.from" || (maker === "Array" && node.arguments.length === 1);
  if (makesArray && first && first.type !== "SpreadElement") edits.pass(first, "sized", lineOf(node));
  // A repeated string takes no room until it is read.
  if (REPEATING_METHODS.includes(name) && !ownNames.has(name)) edits.pass(node, "sized", lineOf(node));
}
