// A script's functions and variables, and which of them each name means.
import { type AnyNode, type Function as FunctionNode, type Identifier, parse, type Token } from "acorn";
import { fullAncestor } from "acorn-walk";
import { analyze } from "eslint-scope";
import { SYNTAX } from "./script.js";

export interface Routine {
  index: number;
  /** The whole script, for function 0. */
  node: AnyNode;
  name: string;
  isCallback: boolean;
  receiver?: Variable;
  /** Without the receiver. A pattern gives one for each of its names. */
  parameters: Variable[];
}

export interface Variable {
  index: number;
  name: string;
  line: number;
  owner: Routine;
  kind?: "receiver" | "undeclared" | "static";
}

export const lineOf = (node: AnyNode) => node.loc?.start.line ?? 0;

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return /^(?:Function(?:Declaration|Expression)|ArrowFunctionExpression)$/.test(node.type);
}

/** What an assignment or a declaration writes to: names, and members. */
export function targetsOf(pattern: AnyNode | null): AnyNode[] {
  switch (pattern?.type) {
    case undefined:
      return [];
    case "ArrayPattern":
      return pattern.elements.flatMap(targetsOf);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => targetsOf(part.type === "Property" ? part.value : part));
    case "AssignmentPattern":
      return targetsOf(pattern.left);
    case "RestElement":
      return targetsOf(pattern.argument);
    case "VariableDeclaration":
      return pattern.declarations.flatMap(({ id }) => targetsOf(id));
    default:
      return pattern ? [pattern] : [];
  }
}

/** The last word of `a`, `a.b` or `this.#c`. */
export function nameOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "PrivateIdentifier") return `#${node.name}`;
  return node.type === "MemberExpression" && !node.computed ? nameOf(node.property) : undefined;
}

/** The name by which a call reaches its function, through `call` and `apply` too. */
export function calleeName({ callee }: { callee: AnyNode }): string | undefined {
  const name = nameOf(callee);
  const isIndirect = callee.type === "MemberExpression" && (name === "call" || name === "apply");
  return isIndirect ? nameOf(callee.object) : name;
}

export class Outline {
  readonly top: Routine;
  readonly tokens: Token[] = [];
  /** Every node, each after all that it holds. */
  readonly nodes: AnyNode[] = [];
  readonly routines = new Map<AnyNode, Routine>();
  readonly variables: Variable[] = [];
  readonly #parents = new Map<AnyNode, AnyNode | undefined>();
  readonly #meanings = new Map<object, Variable>();
  /** Uses of a declared function or class, whose properties are variables in their own right. */
  readonly #holders = new Set<object>();
  readonly #statics = new Map<string, Variable>();

  constructor(readonly script: string) {
    const program = parse(script, { ...SYNTAX, onToken: this.tokens });
    fullAncestor(program, (node, _, ancestors) => {
      if (!this.#parents.has(node)) this.nodes.push(node);
      this.#parents.set(node, ancestors.at(-2) as AnyNode | undefined);
    });
    this.top = { index: 0, node: program, name: "", isCallback: false, parameters: [] };
    this.routines.set(program, this.top);
    const functions = this.nodes.filter(isFunction).sort((a, b) => a.start - b.start);
    for (const node of functions) {
      const name = node.id?.name ?? this.givenName(node);
      const isArgument = /^(?:Call|New)Expression$/.test(this.parentOf(node)?.type ?? "");
      const isCallback = !name && isArgument && (this.parentOf(node) as { callee?: AnyNode }).callee !== node;
      const routine = { index: this.routines.size, node, name: name ?? "", isCallback, parameters: [] };
      this.routines.set(node, routine);
    }
    this.#resolveNames(program);
    this.#resolveReceivers();
    for (const node of functions) {
      const names = node.params.flatMap(targetsOf);
      this.routineOf(node).parameters = names.flatMap((name) => this.variableOf(name) ?? []);
    }
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    return this.#parents.get(node);
  }

  /** The node, then each that holds it. */
  *outwards(node: AnyNode): Generator<AnyNode> {
    for (let at: AnyNode | undefined = node; at; at = this.parentOf(at)) yield at;
  }

  /** The innermost function that holds the node, or is it. */
  routineOf(node: AnyNode): Routine {
    for (const at of this.outwards(node)) {
      const routine = this.routines.get(at);
      if (routine) return routine;
    }
    return this.top;
  }

  textOf(node: AnyNode): string {
    return this.script.slice(node.start, node.end).replace(/;$/, "");
  }

  /** The name that a function or a class is assigned to. */
  givenName(node: AnyNode): string | undefined {
    const parent = this.parentOf(node);
    switch (parent?.type) {
      case "VariableDeclarator":
        return nameOf(parent.id);
      case "AssignmentExpression":
      case "AssignmentPattern":
        return nameOf(parent.left);
      case "MethodDefinition":
        return parent.kind === "constructor" ? this.classNameOf(parent) : nameOf(parent.key);
      case "Property":
      case "PropertyDefinition":
        return nameOf(parent.key);
      default:
        return undefined;
    }
  }

  classNameOf(member: AnyNode): string | undefined {
    for (const at of this.outwards(member)) {
      if (at.type === "ClassDeclaration" || at.type === "ClassExpression") {
        return at.id?.name ?? this.givenName(at);
      }
    }
    return undefined;
  }

  /** The variable that a name, `this` or `Solution.count` means, if it is the program's own. */
  variableOf(node: AnyNode): Variable | undefined {
    if (node.type !== "MemberExpression") return this.#meanings.get(node);
    const field = nameOf(node);
    if (!field || field === "prototype" || !this.#holders.has(node.object)) return undefined;
    return this.staticField(`${nameOf(node.object)}.${field}`, node);
  }

  staticField(name: string, at: AnyNode): Variable {
    const variable = this.#statics.get(name) ?? this.#add(name, at, this.top, "static");
    this.#statics.set(name, variable);
    return variable;
  }

  #add(name: string, at: AnyNode, owner: Routine, kind?: Variable["kind"]): Variable {
    const variable = { index: this.variables.length, name, line: lineOf(at), owner, kind };
    this.variables.push(variable);
    return variable;
  }

  #resolveNames(program: AnyNode): void {
    const { scopes, globalScope } = analyze(program as Parameters<typeof analyze>[0], {
      ecmaVersion: 2022,
      sourceType: "commonjs",
      optimistic: true,
    });
    for (const { name, defs, identifiers, references } of scopes.flatMap((scope) => scope.variables)) {
      const uses = [...identifiers, ...references.map(({ identifier }) => identifier)];
      const [first] = identifiers as Identifier[];
      if (!first) continue;
      if (defs.every(({ type }) => type === "FunctionName" || type === "ClassName")) {
        for (const use of uses) this.#holders.add(use);
        continue;
      }
      const variable = this.#add(name, first, this.routineOf(first));
      for (const use of uses) this.#meanings.set(use, variable);
    }

    const free = globalScope?.through ?? [];
    for (const { identifier } of free.filter((reference) => reference.isWrite())) {
      if (this.#meanings.has(identifier)) continue;
      const variable = this.#add(identifier.name, identifier as Identifier, this.top, "undeclared");
      for (const use of free)
        if (use.identifier.name === variable.name) this.#meanings.set(use.identifier, variable);
    }
  }

  /** A function has a receiver if it, or an arrow in it, says `this`. */
  #resolveReceivers(): void {
    const bindsThis = /^(?:Function(?:Declaration|Expression)|PropertyDefinition|StaticBlock)$/;
    for (const node of this.nodes.filter(({ type }) => type === "ThisExpression")) {
      const binder = [...this.outwards(node)].find(({ type }) => bindsThis.test(type));
      const routine = binder && this.routines.get(binder);
      if (!routine) continue;
      routine.receiver ??= this.#add("this", routine.node, routine, "receiver");
      this.#meanings.set(node, routine.receiver);
    }
  }
}
