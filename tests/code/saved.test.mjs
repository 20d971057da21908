// The `recording` attribute: what it spares a reader, and what becomes of one that cannot serve.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { marked } from "marked";
import { heard, openHost, set, stepOf } from "../browser/host.mjs";
import { eventually, pageTest, server } from "../browser/support.mjs";
import { button, messagesOn, noteExtraFiles, PAIR, reportOf, SUBSETS_OF_PAIR } from "./bench.mjs";
import { AWKWARD, MOST_SAVED, pack, programTag, restore, save, savedOf, snippetOf } from "./carried.mjs";

const WHOLE = { script: `${server.url}retrace-figure.js` };
const SAVED = await savedOf(PAIR);
const asText = (bytes) => `1.${deflateSync(bytes).toString("base64url")}`;

test("the text is the version, a dot, and the bytes as zlib in base64url", async () => {
  for (const length of [0, 1, 2, 3, 50_000]) {
    const bytes = Uint8Array.from({ length }, (_, index) => (index * index * 2654435761) / 2 ** 13);
    const text = await save(bytes);
    assert.match(text, /^1\.[\w-]+$/);
    assert.deepEqual(new Uint8Array(inflateSync(Buffer.from(text.slice(2), "base64url"))), bytes);
    assert.deepEqual(await restore(asText(bytes).replace(/.{70}/g, "$&\n  ")), bytes);
  }
  assert.equal(await save(new Uint8Array(MOST_SAVED.bytes + 1)), undefined);
});

pageTest(
  "a snippet passes through Markdown, and plays under a strict policy with no runtime",
  async (page) => {
    const files = noteExtraFiles(page);
    const snippet = await snippetOf(AWKWARD, { step: "2", editable: "" });
    const policy = `default-src 'none'; img-src 'self'; script-src ${server.url} 'wasm-unsafe-eval'; worker-src blob:`;
    const figure = await openHost(page, marked.parse(`Before\n\n${snippet}\n\nAfter`), { ...WHOLE, policy });
    assert.equal(await figure.locator("> pre").textContent(), AWKWARD.source);
    const { result, complete } = await reportOf(page);
    assert.deepEqual([result, complete, await stepOf(figure)], [AWKWARD.result, true, 2]);
    assert.ok(await figure.locator("[part=sentence]").isVisible());
    assert.deepEqual([await heard(page, "retrace-error"), files], [[], []]);
  },
);

pageTest("a recording that cannot serve says why, and the code is run", async (page) => {
  const middle = SAVED.length >> 1;
  const flipped = SAVED.slice(0, middle) + (SAVED[middle] === "A" ? "B" : "A") + SAVED.slice(middle + 1);
  const fromOther = (changes) => savedOf({ ...PAIR, ...changes });
  const figure = await openHost(page, programTag({ puzzle: "code", ...PAIR }), WHOLE);
  for (const [recording, code, message] of [
    [SAVED.slice(0, -3), "damaged-recording", /damaged or cut short/],
    [`2${SAVED.slice(1)}`, "recording-version", /newer Retrace/],
    [flipped, "damaged-recording", /damaged/],
    [asText(pack([Int32Array.of(0x52545243, 2)])), "recording-version", /newer Retrace/],
    ["1.<b>", "damaged-recording", /damaged/],
    [asText(Buffer.alloc(MOST_SAVED.bytes + 1)), "recording-too-large", /32 MiB unpacked/],
    [asText(Buffer.from("no recording")), "damaged-recording", /damaged/],
    [`1.${"A".repeat(MOST_SAVED.characters)}`, "recording-too-large", /4,000,000 characters/],
    [
      await fromOther({ source: PAIR.source.replace("i + 1", "i + 2") }),
      "stale-recording",
      /from other code/,
    ],
    [await fromOther({ input: "nums = [7]" }), "stale-recording", /with another input/],
  ]) {
    await set(figure, { recording });
    assert.match(await messagesOn(page), message);
    const errors = await heard(page, "retrace-error");
    assert.deepEqual(
      errors.map(({ code, field }) => [code, field]),
      [[code, "recording"]],
    );
    const { result, complete } = await reportOf(page);
    assert.deepEqual([result, complete], [SUBSETS_OF_PAIR, true]);
  }
  await set(figure, { recording: SAVED, language: "python" });
  assert.match(await messagesOn(page), /in another language/);
});

pageTest(
  "it holds its program, forgives an editor's spaces, and outlasts phrases and the reader's runs",
  async (page) => {
    const files = noteExtraFiles(page);
    const phrase = '<a href="#f" data-retrace="input=nums = [5]">five</a>';
    const tag = `<retrace-figure id="f" puzzle="code" editable recording="${SAVED}"></retrace-figure>`;
    const figure = await openHost(page, phrase + tag, WHOLE);
    const result = async () => (await reportOf(page)).result;
    const input = page.getByRole("textbox", { name: "Input" });
    assert.deepEqual([await result(), await input.inputValue()], [SUBSETS_OF_PAIR, PAIR.input]);
    await set(figure, { ...PAIR, source: `\n${PAIR.source.replaceAll("\n", " \r\n")}\n` });
    assert.deepEqual([await result(), files], [SUBSETS_OF_PAIR, []]);

    await input.fill("nums = [3]");
    await button(page, "Run").click();
    await eventually(result, [[], [3]]);
    assert.deepEqual([await figure.getAttribute("recording"), files], [null, ["javascript"]]);
    await page.getByText("five").click();
    await eventually(result, [[], [5]]);
    assert.deepEqual(await heard(page, "retrace-error"), []);

    await set(figure, { source: null, recording: SAVED.slice(0, 40) });
    const { complete, error } = await reportOf(page);
    assert.deepEqual([complete, /damaged/.test(error.message)], [false, true]);
  },
);
