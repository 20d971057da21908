// Links, phrases and attributes that are far too long, or wrong many times over.
import assert from "node:assert/strict";
import { figureTag, heard, openFigure, openHost, set, stepOf } from "./host.mjs";
import { eventually, open, pageTest, seek } from "./support.mjs";

const INPUT = 'puzzle="queens" n="6"';
const LONGEST_LINK = 2_000_000;
const TOO_LONG = "This link was not opened, because it is over the limit of 2,000,000 characters.";

const messagesOf = (page) => page.locator("retrace-figure .problem").allTextContents();
const wordsOf = (count) =>
  Array.from(
    { length: count },
    (_, index) => `z${String(index).replace(/\d/g, (digit) => "abcdefghij"[digit])}`,
  );
const follow = (page, link) => page.evaluate((link) => location.assign(`#${link}`), link);

pageTest("the wrong names in panels share one short message and one event", async (page) => {
  const figure = await openFigure(page, INPUT);
  const cases = [
    ["x,".repeat(100_000), /^panels cannot be “x”\. Choose/],
    [wordsOf(100_000).join(), /^panels cannot be “za, zb, zc, .{28}…”\. Choose/],
  ];
  for (const [wrong, message] of cases) {
    await set(figure, { panels: `${wrong} ${"tree TREE ".repeat(1000)}` });
    const [shown, ...more] = await messagesOf(page);
    assert.match(shown, message);
    assert.deepEqual([more, (await heard(page, "retrace-error")).length], [[], 1]);
    assert.equal(await figure.locator("[part=tree], [part=board]").count(), 1);
  }
});

pageTest("unknown attributes, and keys of a phrase or a link, get four messages at most", async (page) => {
  const assertMerged = async () => {
    await eventually(async () => (await messagesOf(page)).length, 4);
    const messages = await messagesOf(page);
    assert.match(messages[0], /^“za” is not known here/);
    assert.equal(messages[3], "More names are not known here, starting with “zd”.");
  };
  const assertHeard = async () =>
    assert.deepEqual(
      (await heard(page, "retrace-error")).map(({ code, field }) => [code, field]),
      wordsOf(4).map((field) => ["unknown-field", field]),
    );
  const keys = wordsOf(50_000).join("&");

  await openFigure(page, `${INPUT} ${wordsOf(500).join(" ")}`);
  await assertMerged();
  await assertHeard();

  await openHost(page, `<button data-retrace="${keys}">Phrase</button>${figureTag(INPUT)}`);
  await page.getByText("Phrase").click();
  await assertMerged();
  await assertHeard();

  await open(page, `${keys}&puzzle=queens&n=6&step=9`);
  await assertMerged();
  assert.equal(await stepOf(page.locator("retrace-figure")), 9);
  await follow(page, "puzzle=queens&n=6");
  await eventually(() => messagesOf(page), []);
});

pageTest("no message quotes more than the start of a huge name or value", async (page) => {
  const figure = await openFigure(page, INPUT);
  const huge = "q".repeat(100_000);
  const observed = await page.evaluate(() => customElements.get("retrace-figure").observedAttributes);
  let messages = 0;
  for (const name of [...observed, huge]) {
    const before = await figure.getAttribute(name);
    await set(figure, { [name]: huge });
    for (const { message } of await heard(page, "retrace-error")) {
      assert.doesNotMatch(message, /q{61}/, name.slice(0, 20));
      messages++;
    }
    await set(figure, { [name]: before });
  }
  assert.ok(messages >= 15, `only ${messages} messages`);
});

pageTest("a link over the limit is refused, and the figure stays as it was", async (page) => {
  const linkOf = (length) => "puzzle=queens&n=5&panels=tree".padEnd(length, ",");
  for (const file of ["index.html", "embed.html"]) {
    await open(page, "puzzle=queens&n=6", file);
    const figure = page.locator("retrace-figure");
    await seek(page, 9);
    await follow(page, linkOf(LONGEST_LINK + 1));
    await eventually(() => messagesOf(page), [TOO_LONG]);
    await figure.evaluate((figure) => figure.ready);
    assert.deepEqual([await figure.getAttribute("n"), await stepOf(figure)], ["6", 9]);
    await follow(page, linkOf(LONGEST_LINK));
    await eventually(() => figure.getAttribute("n"), "5");
    await eventually(() => messagesOf(page), []);

    await open(page, linkOf(LONGEST_LINK + 1), file);
    assert.deepEqual(await messagesOf(page), [TOO_LONG]);
  }
});

pageTest("so is a phrase, until the reader changes something", async (page) => {
  const phrase = `<button data-retrace="${"n=5&".padEnd(LONGEST_LINK + 1, "&")}">Phrase</button>`;
  const figure = await openHost(page, phrase + figureTag(`${INPUT} editable lang="zh"`));
  await figure.getByRole("textbox").first().fill("7");
  // Typing is accepted a little later, and that is a change too.
  await eventually(() => figure.getAttribute("n"), "7");
  await page.getByText("Phrase").click();
  await eventually(() => messagesOf(page), ["这个链接超过了 2,000,000 个字符的上限，因此没有打开。"]);
  assert.equal(await figure.getAttribute("n"), "7");
  assert.deepEqual(
    (await heard(page, "retrace-error")).map(({ code }) => code),
    ["link-too-long"],
  );
  await figure.getByRole("textbox").first().fill("4");
  await eventually(() => messagesOf(page), []);

  await figure.evaluate((figure) => {
    const field = figure.shadowRoot.querySelector("input");
    field.value = "5";
    field.dispatchEvent(new InputEvent("input"));
    document.querySelector("[data-retrace]").click();
    return figure.ready;
  });
  assert.equal(await figure.getAttribute("n"), "5", "what is being typed outlasts the phrase");
});

pageTest("the longest inputs fit in a link", async (page) => {
  const chinese = String.fromCodePoint(...Array.from({ length: 1000 }, (_, index) => 0x4e00 + index));
  for (const [link, name, value] of [
    ["puzzle=flip&mode=solve", "row", "++-+".repeat(250_000)],
    ["puzzle=queens&n=8&mode=play", "moves", "a1 ".repeat(5000).trim()],
    ["puzzle=permutations&mode=solve", "text", chinese],
  ]) {
    await open(page, `${link}&${name}=${encodeURI(value)}`);
    assert.deepEqual(await messagesOf(page), []);
    assert.ok((await page.locator("retrace-figure").getAttribute(name)) === value, name);
  }
});

pageTest("escapes that are not UTF-8 stand for themselves, and the rest are decoded", async (page) => {
  const escapes = ["%ff", "%E4%B8", "%F0%9F%98", "%ED%A0%80", "%C0%80", "%20%ff", "%EF%BF%BD%ff"];
  const valid = ["%EF%BB%BF", "%ef%bf%bd", "%F0%9F%98%80%25"];
  await open(page, `puzzle=queens&n=4&code=${[...escapes, ...valid].join("x")}`);
  assert.equal(
    await page.locator("retrace-figure").getAttribute("code"),
    [...escapes, ...valid.map(decodeURIComponent)].join("x"),
  );
});

pageTest("a field shows only the start of a huge text that is slow to lay out", async (page) => {
  const figure = await openFigure(page, 'puzzle="permutations" text="ab" editable');
  for (const [pair, isCut] of Object.entries({ "א ": true, "\u0301\u0302": true, "＋-": false })) {
    const text = pair.repeat(10_001);
    await set(figure, { text });
    const shown = await figure.getByRole("textbox").inputValue();
    assert.ok(shown === (isCut ? `${text.slice(0, 20_000)}…` : text), pair);
    assert.ok((await figure.getAttribute("text")) === text);
  }
});
