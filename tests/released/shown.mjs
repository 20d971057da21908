// What a figure shows, read through its events, parts and labels, and not through its layout.

/** Keeps the detail of each figure's latest events, in every frame, as `figure.heard[type]`. */
export function listen(page) {
  return page.addInitScript(() => {
    for (const type of ["retrace-step", "retrace-error", "retrace-change"]) {
      addEventListener(type, ({ target, detail }) => {
        target.heard = { ...target.heard, [type]: detail };
      });
    }
  });
}

async function read(figure) {
  await customElements.whenDefined("retrace-figure");
  await figure.ready;
  const all = (selector) => [...figure.shadowRoot.querySelectorAll(selector)];
  const visible = (selector) => all(selector).filter((element) => element.checkVisibility());
  const [frame] = all("[part~=frame]");
  const [scrubber] = all("[part~=controls] input[type=range]");
  return {
    attributes: Object.fromEntries([...figure.attributes].map(({ name, value }) => [name, value])),
    heard: figure.heard ?? {},
    step: figure.step,
    range: scrubber && `${scrubber.min}..${scrubber.max}`,
    boards: all("[part~=board] svg[aria-label]").map((board) => board.ariaLabel),
    sentences: visible("[part~=sentence]").map((sentence) => sentence.textContent),
    parts: visible("[part]").flatMap((element) => [...element.part]),
    // biome-ignore lint/performance/useDomNodeTextContent: only what is on screen counts
    words: [frame.innerText, ...visible("[aria-label]").map((element) => element.ariaLabel)].join(" | "),
    look: `${frame.lang} ${getComputedStyle(frame).colorScheme}`,
  };
}

/** The squares, numbers, brackets, signs and quotations of a text: what another wording would keep. */
function factsOf(texts) {
  return (
    texts.join(" ").match(/\b[a-z]\d+|\d+([,/]\d+)*|(?<![\d()])[()]{2,}(?![\d()])|[-+−]{2,}|(?<=“)[^”]+/g) ??
    []
  );
}

/** Whether a phrase is in a text, and not as a piece of a longer number. */
function contains(text, phrase) {
  const literal = phrase.replace(/[^\p{L}\d ]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`);
  return new RegExp(`(?<!\\d,?)${literal}(?!,?\\d)`, "u").test(text.replace(/\s+/g, " "));
}

/** `says` are phrases to look for, on screen or in a label. `sets` are attributes that the figure writes. */
export async function shownBy(locator, promised) {
  const { attributes, heard, step, range, boards, sentences, parts, words, look } =
    await locator.evaluate(read);
  const shown = { look, error: "none" };
  const { "retrace-step": moment, "retrace-error": error } = heard;
  if (error) shown.error = `${error.code} in "${error.field}"`;
  if (moment) {
    const { nodes, pruned, solutions } = moment.counts;
    shown.at = `step ${step}: ${moment.kind}, after ${nodes} nodes, ${pruned} pruned, ${solutions} solutions`;
    shown.board = factsOf(boards);
    shown.sentence = factsOf(sentences).sort();
  }
  if (attributes.range) shown.range = range;
  if (attributes.panels) {
    shown.panels = ["board", "tree", "code", "stack", "table"]
      .filter((name) => parts.includes(name))
      .join(" ");
  }
  if (promised?.says) shown.says = promised.says.filter((phrase) => contains(words, phrase));
  if (promised?.sets) shown.sets = attributes;
  return shown;
}

/** Opens someone's page, which lies beside the files of dist/. */
export async function openBeside(page, address, body) {
  const url = `${address}host.html`;
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="icon.svg">${body}`;
  await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: html }), { times: 1 });
  await page.goto(url);
}
