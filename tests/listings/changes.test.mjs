// How the variables panel writes any value, and what it marks as changed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importTypeScript } from "../import-typescript.mjs";

const { valueText } = await importTypeScript("www/kit/value-text.ts");
const { piecesOf } = await importTypeScript("www/panels/changes.ts");

const list = (...items) => ({ kind: "list", items });
const set = (...items) => ({ kind: "set", items });
const tuple = (...items) => ({ kind: "tuple", items });
const map = (...entries) => ({ kind: "map", entries });

const SIGNS = { added: "+", altered: "~", removed: "-" };
const marked = (before, now) =>
  piecesOf(now, before, "python")
    .map(({ text, change }) => (change ? `<${SIGNS[change]}${text}>` : text))
    .join("");

test("each language writes its own literals", () => {
  const value = list(true, null, 'a"', set(), tuple(1), map(["k", -Infinity]), {
    kind: "other",
    text: "8/3",
  });
  assert.equal(valueText(value, "python"), '[True, None, "a\\"", set(), (1,), {"k": -inf}, 8/3]');
  assert.equal(valueText(value, "javascript"), '[true, null, "a\\"", {}, (1,), {"k": -Infinity}, 8/3]');
  assert.equal(valueText(list(1, 2, 3), "rust", 2), "[1, 2, …]");
  assert.equal(valueText({ ...list(null), omitted: 5 }, "cpp"), "[nullptr, …]");
});

test("a change is marked down to the item", () => {
  for (const [before, now, expected] of [
    [1, 1, "1"],
    [0, false, "<~False>"],
    [undefined, list(1), "<+[1]>"],
    [list(), set(), "<~set()>"],
    [list(1, 1), list(1, 1, 1), "[1, 1, <+1>]"],
    [list(1, 2), list(1), "[1<-2>]"],
    [list(1, 2, 3), list(2, 3), "[<-1>2, 3]"],
    [list(1, 3), list(1, 2, 3), "[1, <+2>, 3]"],
    [list(1, 2, 3), list(3, 2, 1), "[<~3>, 2, <~1>]"],
    [list(list(0, 0), list(0, 0)), list(list(0, 0), list(0, 7)), "[[0, 0], [0, <~7>]]"],
    [set(1, 2), set(2, 1), "{2, 1}"],
    [set(1, 2, 3), set(1, 3, 4), "{1<-2>, 3, <+4>}"],
    [set(1), set(), "set(<-1>)"],
    [map(["a", list()], ["b", 1]), map(["a", list(1)], ["c", 1]), '{"a": [<+1>]<-"b": 1>, <+"c": 1>}'],
  ]) {
    assert.equal(marked(before, now), expected);
  }
});

test("without what was removed, the pieces read as the value", () => {
  const lists = [[], [1], [2], [1, 1], [1, 2], [2, 1], [1, 2, 1], [2, 2, 1, 1]];
  const values = lists.flatMap((items) => [list(...items), set(...new Set(items)), list(list(...items), 1)]);
  for (const now of values) {
    for (const before of values) {
      assert.equal(marked(before, now).replace(/<-.*?>|<[+~]|>/g, ""), valueText(now, "python"));
    }
  }
});

test("a big table shows the part that changed", () => {
  const zeros = Array(10_000).fill(0);
  const text = marked({ kind: "list", items: zeros }, { kind: "list", items: zeros.with(7000, 9) });
  assert.match(text, /^\[…, (0, ){1,30}<~9>(, 0){1,30}, …\]$/);
});
