// A program's state, in no particular language.

export type Value =
  | null
  | boolean
  | number
  | string
  /** `omitted` counts the items past those given. */
  | { kind: "list" | "tuple" | "set"; items: Value[]; omitted?: number }
  | { kind: "map"; entries: [Value, Value][]; omitted?: number }
  /** Anything else, as it prints: a fraction, a huge number, a function. */
  | { kind: "other"; text: string };

export interface Variable {
  name: string;
  value: Value;
}
