// Declares a program's functions, variables and sites. See docs/recording.md.
import { textOf } from "../events.js";
import { OPS, Op } from "../recording.js";
import { isFunction, lineOf, type Outline } from "./outline.js";
import type { Site } from "./sites.js";
import type { Key, Term } from "./terms.js";
import type { Things } from "./things.js";

const VARIABLE_FLAGS = { receiver: 1, undeclared: 2, static: 4 };

export function writeTables(things: Things, outline: Outline, sites: Site[]): void {
  const { tape } = things;
  for (const { node, name, isCallback, receiver, parameters } of outline.routines.values()) {
    const variables = (receiver ? [receiver, ...parameters] : parameters).map(({ index }) => index);
    const line = node === outline.top.node ? 0 : lineOf(node);
    tape.writeAll([
      Op.function + OPS * (Number(isCallback) + 2 * Number(isFunction(node) && node.generator)),
      ...textOf(name),
      line,
      variables.length,
      ...variables,
    ]);
  }
  for (const { name, line, owner, kind } of outline.variables) {
    tape.writeAll([
      Op.variable + OPS * (kind ? VARIABLE_FLAGS[kind] : 0),
      ...textOf(name),
      line,
      owner.index,
    ]);
  }
  const keyOf = (key: Key) =>
    "value" in key ? [-1, things.encode(key.value)] : [key.variable.index, key.offset];
  const termOf = ({ text, variable, keys }: Term) => [
    ...textOf(text),
    variable.index,
    keys.length,
    ...keys.flatMap(keyOf),
  ];
  for (const { flags, line, loop, text, terms } of sites) {
    tape.writeAll([
      Op.site + OPS * flags,
      line,
      loop,
      ...textOf(text),
      terms.length,
      ...terms.flatMap(termOf),
    ]);
  }
}
