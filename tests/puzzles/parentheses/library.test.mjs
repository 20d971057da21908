import assert from "node:assert/strict";
import { test } from "node:test";
import { init, parentheses } from "../../../dist/retrace.js";

await init();

test("known answers", () => {
  assert.deepEqual(Object.keys(parentheses), ["count", "list", "rank", "lines"]);
  assert.deepEqual(parentheses.list({ n: 3 }), ["((()))", "(()())", "(())()", "()(())", "()()()"]);
  assert.deepEqual(parentheses.list({ n: 0 }), [""]);
  assert.equal(parentheses.rank({ text: "" }), 0n);
  // OEIS A000108.
  assert.equal(parentheses.count({ n: 30 }), 3_814_986_502_092_304n);
});

test("lines is the list, over many blocks and from anywhere", () => {
  for (const input of [{ n: 0 }, { n: 10 }, { n: 1000, from: 10n ** 500n, limit: 200 }]) {
    const list = parentheses.list(input);
    assert.equal(new TextDecoder().decode(parentheses.lines(input)), `${list.join("\n")}\n`);
    assert.deepEqual(list, [...new Set(list)].sort());
    assert.equal(parentheses.rank({ text: list.at(-1) }), (input.from ?? 0n) + BigInt(list.length - 1));
  }
  assert.deepEqual(parentheses.list({ n: 3, from: 5 }), []);
});

test("refusals", () => {
  const refuses = (name, input, code, field, message) =>
    assert.throws(() => parentheses[name](input), { name: "InputError", code, field, message });
  refuses("list", { n: 14 }, "needs-limit", "limit", /limit to 1,000,000/);
  refuses("list", { n: 1000, limit: 200_000 }, "needs-limit", "limit", /limit to 128,000/);
  refuses("lines", { n: 15 }, "needs-limit", "limit", /limit to 8,258,064/);
  refuses("count", { n: 1001 }, "too-large", "n", /1,000/);
  refuses("rank", { text: "())(" }, "unopened", "text", /position 3/);
  refuses("rank", { text: "(()" }, "unclosed", "text", /1 bracket open/);
  refuses("rank", { text: "(😀)" }, "not-a-bracket", "text", /Character 2 of text is “😀”/);
});
