// Reads a recording by docs/recording.md alone, and fails if its events do not fit together.
import assert from "node:assert/strict";

const CONSTANTS = { "-1": null, "-3": false, "-5": true, "-7": null };

/** The integers of a packed recording. */
export function unpack(bytes) {
  const integers = [];
  let [whole, shift] = [0, 0];
  for (const byte of bytes) {
    whole |= (byte & 0x7f) << shift;
    shift += 7;
    if (byte & 0x80) continue;
    integers.push((whole >>> 1) ^ -(whole & 1));
    [whole, shift] = [0, 0];
  }
  return integers;
}

/** Sets as arrays and maps as objects, as a result's JSON has them. */
function plain(value) {
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, item]) => [key, plain(item)]));
  return Array.isArray(value) || value instanceof Set ? Array.from(value, plain) : value;
}

/**
 * `result` is the recorder's own account, and `replayed()` the same value built from the changes alone.
 * `events` has the first of those that happen at a site or in a call, as text.
 */
export function replay(integers) {
  const run = { output: "", calls: 0, events: [], functions: [], variables: [], sites: [] };
  const things = [];
  const stack = [];
  const suspended = new Set();
  let at = 0;

  const next = () => (at < integers.length ? integers[at++] : assert.fail("an event is cut short"));
  const many = (count, read) => Array.from({ length: count }, () => read());
  const text = () => many(next(), () => String.fromCodePoint(next())).join("");
  const value = () => {
    const integer = next();
    if (integer % 2 === 0) return integer / 2;
    assert.ok(integer < 2 * things.length, "a thing is used before it is defined");
    return integer < 0 ? CONSTANTS[integer] : things[(integer - 1) / 2];
  };
  const fill = (container, values) => {
    for (const [index, item] of values.entries()) {
      if (Array.isArray(container)) container.push(item);
      else if (container instanceof Set) container.add(item);
      else if (index % 2) container.set(values[index - 1], item);
    }
    return container;
  };
  const term = () => [text(), next(), many(2 * next(), next)][0];
  const note = (name, site, ...values) => {
    if (run.events.length >= 1000) return;
    const { line, source } = typeof site === "number" ? run.sites[site] : {};
    const shown = values.map((value) => (typeof value === "object" && value ? "…" : JSON.stringify(value)));
    run.events.push([name, line ? `${line}:${source}` : site, ...shown].filter(Boolean).join(" "));
  };
  const leave = () => stack.pop() ?? assert.fail("no call is on the stack");
  const change = (name, act) => (site) => {
    act(value());
    note(name, site);
  };
  const defineText = () => things.push(text());
  const defineList = (count) => things.push(many(count, value));
  const defineMap = (count) => things.push(fill(new Map(), many(2 * count, value)));
  const marks = [
    () => note("start"),
    () => {
      const [result, json] = [value(), text()];
      assert.deepEqual(stack, []);
      Object.assign(run, { json, result: JSON.parse(json), replayed: () => plain(result) });
    },
    () => Object.assign(run, { again: JSON.parse(text()) }),
    () => {
      run.stop = { cause: text(), message: text(), line: next() };
      assert.ok(at === integers.length && !("json" in run), "a stop is the one and last outcome");
    },
  ];

  const readers = [
    defineText,
    () => things.push(Number(text())),
    defineText,
    defineList,
    defineList,
    (count) => things.push(new Set(many(count, value))),
    defineMap,
    defineMap,
    (count) => fill(value(), many(count, value)),
    () => Object.assign(run, { language: text(), source: text(), input: text() }),
    (flags) => run.functions.push({ flags, name: text(), line: next(), parameters: many(next(), next) }),
    (flags) => run.variables.push({ flags, name: text(), line: next(), owner: next() }),
    (flags) =>
      run.sites.push({ flags, line: next(), loop: next(), source: text(), terms: many(next(), term) }),
    (site) => note("at", site),
    (index) => {
      const { name, parameters } = run.functions[index];
      note("call", name, ...many(parameters.length, value));
      stack.push(run.calls++);
    },
    (site) => note("return", site, value()) ?? leave(),
    () => note("throw") ?? leave(),
    (site) => note("yield", site, value()) ?? suspended.add(leave()),
    () => {
      stack.push(next());
      assert.ok(suspended.delete(stack.at(-1)), "only a suspended call resumes");
      note("resume");
    },
    (index) =>
      note("hit", run.functions[index].name, ...many(run.functions[index].parameters.length + 1, value)),
    (site) => note("turn", site, ...many(run.sites[site].terms.length, value)),
    (site) => note("false", site),
    (site) => note("true", site),
    (site) => note("bind", site, value()),
    (site) => note("default", site, value()),
    change("put", (container) => {
      const [key, item] = many(2, value);
      if (container instanceof Map) return container.set(key, item);
      if (container instanceof Set) return container.add(key);
      assert.ok(key in container, "only an existing index is written");
      container[key] = item;
    }),
    change("drop", (container) => container.delete(value())),
    change("push", (list) => list.push(value())),
    change("pop", (list) => (list.length ? list.pop() : assert.fail("an empty list is popped"))),
    change("splice", (list) => list.splice(next(), next(), ...many(next(), value))),
    () => Object.assign(run, { output: run.output + text() }),
    (kind) => marks[kind](),
  ];

  assert.deepEqual(many(2, next), [0x52545243, 1]);
  while (at < integers.length) {
    const head = next();
    readers[head % 32](head >> 5);
  }
  return run;
}
