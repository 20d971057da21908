// Every export is opened again, and compared with the live figure or with another export.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PUZZLES } from "../puzzles/all.mjs";
import { assertUsableDialog, attributesOf, button, folder, MARKUP, PAGE_ON_DISK, save } from "./dialogs.mjs";
import { DESKTOP, eventually, open, PHONE, pageTest, ready, seek, sentence } from "./support.mjs";

const SVG_ELEMENTS = /^(svg|title|desc|style|g|path|rect|circle|ellipse|line|polyline|polygon|text|tspan)$/;

const planOf = (page) => page.locator(".plan").textContent();
const unspaced = (text) => text.replace(/\s/g, "");

async function openExport(page, link, name = "Export") {
  await open(page, link);
  const shown = await sentence(page);
  await button(page, name).click();
  await page.locator(".proof img").waitFor();
  return shown;
}

/** Opens an SVG file as a document of its own, and checks that it needs nothing else. */
async function openSvg(page, { url, bytes }) {
  assert.doesNotMatch(String(bytes), /var\(|color\(|color-mix|currentcolor|url\(|href|\bNaN|undefined/i);
  const viewer = await page.context().newPage();
  await viewer.goto(url);
  const tags = await viewer.evaluate(() => [
    ...new Set([...document.querySelectorAll("*")].map((each) => each.localName)),
  ]);
  for (const tag of tags) assert.match(tag, SVG_ELEMENTS);
  return viewer;
}

/** What an SVG shows at a time, back to front: each shape's text, place and paint. */
function shapesAt(viewer, milliseconds = 0) {
  return viewer.evaluate((milliseconds) => {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = milliseconds;
    }
    return [...document.querySelectorAll("svg svg :not(g, tspan)")].flatMap((shape) => {
      const { visibility, fill, stroke, opacity } = getComputedStyle(shape);
      const { x, y, width, height } = shape.getBoundingClientRect();
      const box = [x, y, width, height].map(Math.round);
      return visibility === "visible" ? { text: shape.textContent, box, fill, stroke, opacity } : [];
    });
  }, milliseconds);
}

async function textAt(viewer, milliseconds) {
  return unspaced((await shapesAt(viewer, milliseconds)).map(({ text }) => text).join(""));
}

/** Decodes a PNG or GIF with the browser's decoder. `off` is the share of a frame's pixels that are unlike `svg`. */
function decode(page, { bytes }, type, frameIndex, svg) {
  return page.evaluate(
    async ([base64, type, frameIndex, svg]) => {
      const decoder = new ImageDecoder({
        type,
        data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
      });
      const { image } = await decoder.decode({ frameIndex });
      const [width, height] = [image.displayWidth, image.displayHeight];
      const pixelsOf = (source) => {
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(source, 0, 0, width, height);
        return context.getImageData(0, 0, width, height).data;
      };
      const expected = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      await expected.decode();
      const [ours, theirs] = [pixelsOf(image), pixelsOf(expected)];
      const off = ours.filter((value, at) => Math.abs(value - theirs[at]) > 40).length / ours.length;
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const loops = repetitionCount === Infinity;
      return { scale: width / expected.width, frameCount, loops, milliseconds: image.duration / 1000, off };
    },
    [bytes.toString("base64"), type, frameIndex, String(svg.bytes)],
  );
}

for (const link of PUZZLES.map(({ id, exported }) => `puzzle=${id}&${exported}`)) {
  pageTest(`the SVG of ${link} stands alone and says what the figure says`, async (page) => {
    const shown = await openExport(page, link, link.includes("zh") ? "导出" : "Export");
    const pictures = await page.locator("[part=board] text, [part=table] text").allTextContents();
    const labels = await page.locator("[part=tree] text").allTextContents();
    const paper = await page
      .locator("[part=frame]")
      .evaluate((frame) => getComputedStyle(frame).backgroundColor);
    const viewer = await openSvg(page, await save(page, "SVG"));
    const text = await textAt(viewer);
    assert.ok(text.startsWith(unspaced(pictures.join(""))), text);
    // An exported tree may have room for more labels than the figure's.
    let read = unspaced(pictures.join("")).length;
    for (const piece of [...labels, shown].map(unspaced)) {
      assert.ok(text.includes(piece, read), `${piece} in ${text}`);
      read = text.indexOf(piece, read) + piece.length;
    }
    assert.match(text, link.includes("zh") ? /第9步/ : /Step\d+/);
    assert.equal(await viewer.evaluate(() => getComputedStyle(document.querySelector("rect")).fill), paper);
  });
}

pageTest("from disk, the PNG is the SVG at twice the size, and the tree can be left out", async (page) => {
  await page.goto(`${PAGE_ON_DISK}#puzzle=queens&n=4&step=22`);
  await ready(page);
  await button(page, "Export").click();
  const [svg, png] = [await save(page, "SVG"), await save(page, "PNG")];
  assert.deepEqual([svg.name, png.name], ["queens-step-22.svg", "queens-step-22.png"]);
  const { scale, off } = await decode(page, png, "image/png", 0, svg);
  assert.equal(scale, 2);
  assert.ok(off < 0.002, `${off} of the pixels differ`);
  assert.match(String(svg.bytes), />c3</);
  await page.getByLabel("Include the search tree").uncheck();
  assert.doesNotMatch(String((await save(page, "SVG")).bytes), />c3</);
});

pageTest("each frame of an animated SVG is that step, and it plays in an <img>", async (page) => {
  const link = "puzzle=queens&n=4&range=0..solution:1&speed=4&panels=board";
  await openExport(page, link);
  const animated = await save(page, "Animated SVG");
  assert.equal(animated.name, "queens-steps-0-31.svg");
  assert.equal(await page.locator("retrace-figure").evaluate((figure) => figure.step), 0);
  const viewer = await openSvg(page, animated);
  await page.bringToFront();
  for (let step = 0; step <= 31; step++) {
    await seek(page, step);
    const text = await textAt(viewer, step * 250 + 125);
    assert.ok(text.includes(`${unspaced(await sentence(page))}Step${step}nodes`), text);
  }

  // The caption may have more lines in the animation, so only the picture above it is compared.
  const picture = (shapes) => shapes.filter(({ box }) => box[1] < 425);
  for (const step of [3, 13, 31]) {
    await openExport(page, `${link}&step=${step}`);
    const still = await save(page, "SVG");
    const expected = picture(await shapesAt(await openSvg(page, still)));
    assert.deepEqual(picture(await shapesAt(viewer, step * 250 + 125)), expected);
    assert.ok(animated.bytes.length < (32 * still.bytes.length) / 3, "frames share their shapes");
  }

  const readme = join(folder, "readme.html");
  writeFileSync(readme, `<img src="${animated.name}">`);
  await page.goto(pathToFileURL(readme).href);
  const looks = new Set();
  await eventually(async () => looks.add((await page.screenshot()).toString("base64")).size >= 3, true);
  await viewer.emulateMedia({ reducedMotion: "reduce" });
  assert.match(await textAt(viewer), /Step31nodes/);
});

pageTest("a GIF has a frame for each step, and leaves nothing behind from earlier ones", async (page) => {
  await openExport(page, "puzzle=queens&n=4&range=24..31&step=31&speed=4");
  const gif = await save(page, "GIF");
  const animated = await save(page, "Animated SVG");
  // The last frame of the animated SVG, held still.
  const last = { bytes: String(animated.bytes).replace("</style>", "g[class]{animation:none}</style>") };
  const [first, final] = [
    await decode(page, gif, "image/gif", 0, last),
    await decode(page, gif, "image/gif", 7, last),
  ];
  assert.deepEqual(
    [final.frameCount, final.loops, first.milliseconds, final.milliseconds],
    [8, true, 250, 2250],
  );
  assert.ok(final.off < 0.002, `${final.off} of the pixels differ`);
  assert.ok(first.off > 0.01);
});

pageTest("a range that is too long, backwards or no range is refused in words", async (page) => {
  // This search goes on for a billion steps, which the refusal does not wait for.
  await openExport(page, "puzzle=queens&n=16&step=100");
  await eventually(() => planOf(page), /^Steps 40 to 100: 61 frames/);
  for (const [to, expected] of [
    ["339", /^Steps 40 to 339: 300 frames/],
    ["340", /at most 300 frames/],
    ["12", /step 40, which is after its end at step 12/],
    ["end", /at most 300 frames/],
    ["soon", /solution:/],
    ["900000000", /at most 300 frames/],
  ]) {
    await page.getByLabel("To step").fill(to);
    await eventually(() => planOf(page), expected);
    assert.equal(await button(page, "GIF").isEnabled(), to === "339");
  }
});

pageTest("steps are skipped only when asked, and both ends are kept", async (page) => {
  await openExport(page, "puzzle=queens&n=6&range=1..600&speed=10&panels=board");
  await eventually(() => planOf(page), /at most 300 frames/);
  await page.getByLabel("Skip steps evenly").check();
  await eventually(() => planOf(page), /^Steps 1 to 600: 300 frames/);
  const { bytes } = await save(page, "Animated SVG");
  const steps = [...String(bytes).matchAll(/>Step (\d+)</g)]
    .map(([, step]) => Number(step))
    .sort((a, b) => a - b);
  assert.deepEqual([steps.length, steps[0], steps.at(-1)], [300, 1, 600]);
  assert.ok(steps.slice(1).every((step, index) => [2, 3].includes(step - steps[index])));
});

pageTest("an export shows progress, and Cancel or closing stops it", async (page) => {
  const saved = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  await openExport(page, "puzzle=queens&n=8&range=0..79&panels=board");
  const start = async () => {
    await eventually(() => button(page, "GIF").isEnabled(), true);
    await button(page, "GIF").press("Enter");
    await eventually(() => page.locator("dialog progress").evaluate(({ value }) => value > 0), true);
  };
  await start();
  await page.keyboard.press("Enter");
  await eventually(() => page.locator(".outcome").innerText(), "Cancelled.");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "GIF");
  await start();
  await page.keyboard.press("Escape");
  await eventually(() => page.locator("body > dialog, body > [inert]").count(), 0);
  await button(page, "Export").click();
  await save(page, "SVG");
  // If either had gone on, it would have ended before the same export that starts later.
  await page.getByLabel("To step").fill("80");
  await eventually(() => planOf(page), /^Steps 0 to 80:/);
  await save(page, "GIF");
  assert.deepEqual(saved, ["queens-step-0.svg", "queens-steps-0-80.gif"]);
});

pageTest("a comparison is exported with both strategies", async (page) => {
  await openExport(page, "puzzle=queens&n=4&compare=brute&step=12");
  const text = await textAt(await openSvg(page, await save(page, "SVG")));
  const expected = await page.locator(".lane-name, [part=sentence]").allTextContents();
  assert.equal(expected.length, 4);
  for (const words of expected) assert.ok(text.includes(unspaced(words)), words);
});

pageTest("a comparison has each lane's own step, the saving and the key, in every format", async (page) => {
  await openExport(page, "puzzle=queens&n=6&compare=forward&step=end&range=1050..end");
  const saving = await page.locator("[part=comparison] p").textContent();
  assert.match(saving, /It saves/);
  const [svg, animated] = [await save(page, "SVG"), await save(page, "Animated SVG")];
  assert.equal(svg.name, "queens-step-1051.svg");
  for (const [file, steps] of [
    [svg, ["Step1,051", "Step277"]],
    [animated, ["Step1,050", "Step277"]],
  ]) {
    const viewer = await openSvg(page, file);
    const text = await textAt(viewer);
    assert.deepEqual(text.match(/Step[\d,]+/g), steps);
    assert.ok(text.includes(unspaced(saving)), text);
    assert.match(text, /Atriangleisafoldedsubtree/);
    const { width, height } = await viewer.locator(":root").boundingBox();
    const [left, top, across, down] = (await shapesAt(viewer)).at(-1).box;
    assert.ok(left + across < width && top + down < height, "the key is inside the picture");
  }
  assert.ok((await decode(page, await save(page, "PNG"), "image/png", 0, svg)).off < 0.002);
  assert.ok((await decode(page, await save(page, "GIF"), "image/gif", 0, animated)).off < 0.01);

  await page.getByLabel("Include the search tree").uncheck();
  assert.doesNotMatch(String((await save(page, "SVG")).bytes), /triangle/);
  await page.goto((await save(page, "HTML file")).url);
  await eventually(() => page.locator("[part=comparison] p").textContent(), saving);
  assert.ok(await page.getByText("A triangle is a folded subtree").isVisible());
});

pageTest("a saving that takes a while to count reaches the picture", async (page) => {
  await openExport(page, "puzzle=queens&n=8&compare=brute");
  // Brute force enters 1 + 8 + … + 8^8 nodes.
  await page.getByAltText("takes 19,173,961. It saves").waitFor({ timeout: 200_000 });
  assert.equal(await page.getByText("still being counted").count(), 0);
  // With ten queens it goes on for longer than anyone would wait.
  await openExport(page, "puzzle=queens&n=10&compare=brute");
  await eventually(() => page.locator(".proof img").getAttribute("alt"), /It saves at least/);
  assert.equal(await page.getByText("still being counted").count(), 1);
});

pageTest("bad input is explained, and no picture is offered", async (page) => {
  await open(page, "puzzle=queens&n=many");
  const problem = await page.locator("[role=alert]").innerText();
  await button(page, "Export").click();
  await eventually(async () => (await page.locator(".proof").innerText()).endsWith(problem.slice(-20)), true);
  for (const name of ["SVG", "PNG", "GIF"]) assert.ok(await button(page, name).isDisabled());
});

pageTest("Solve exports as one HTML file, which asks for nothing else", async (page) => {
  await open(page, "puzzle=queens&n=8&mode=solve");
  await button(page, "Export").click();
  assert.deepEqual(await page.locator(".choices button").allTextContents(), ["HTML file"]);
  const { url } = await save(page, "HTML file");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  await eventually(() => page.locator("[part=stage]").innerText(), /\b92\b/);
  assert.deepEqual(
    requests.filter((request) => !/^(blob|data):/.test(request)),
    [url],
  );
});

pageTest("markup and control characters in a permutation stay text in every export", async (page) => {
  for (const text of [...MARKUP, "a\u0001\uffff  b"]) {
    const link = `puzzle=permutations&text=${encodeURIComponent(text)}&step=solution:1&range=solution:1..solution:1`;
    const shown = await openExport(page, link);
    const written = unspaced(shown).replaceAll("\u0001", "␁").replaceAll("\uffff", "\ufffd");
    const svg = await save(page, "SVG");
    for (const file of [svg, await save(page, "Animated SVG")]) {
      const viewer = await openSvg(page, file);
      assert.ok((await textAt(viewer)).includes(written), written);
      await viewer.close();
    }
    assert.ok((await decode(page, await save(page, "PNG"), "image/png", 0, svg)).off < 0.002);
    assert.ok((await decode(page, await save(page, "GIF"), "image/gif", 0, svg)).off < 0.002);

    await page.goto((await save(page, "HTML file")).url);
    await ready(page);
    assert.equal(await sentence(page), shown);
    assert.equal((await attributesOf(page.locator("retrace-figure"))).text, text);
    assert.deepEqual(await page.evaluate(() => [document.scripts.length, document.images.length]), [1, 0]);
  }
});

for (const [name, options] of [
  ["Export", { viewport: DESKTOP }],
  ["导出", { viewport: PHONE, colorScheme: "dark", locale: "zh-CN" }],
]) {
  pageTest(
    `${name} is accessible at ${options.viewport.width} px`,
    async (page) => {
      await openExport(page, "puzzle=queens&n=8&range=0..999", name);
      await eventually(() => planOf(page), /300/);
      await assertUsableDialog(page);
      await page.keyboard.press("Escape");
      await eventually(() => page.evaluate(() => document.activeElement.textContent.trim()), name);
    },
    options,
  );
}

pageTest("a picture is the same on a machine whose frames come late", async (page) => {
  const picture = async () => {
    await openExport(page, "puzzle=queens&n=4&step=40");
    return page.locator(".proof img").getAttribute("src");
  };
  const usual = await picture();
  await page.addInitScript(() => {
    const late =
      (callback) =>
      (...args) =>
        setTimeout(callback, 700, ...args);
    const nextFrame = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => nextFrame(late(callback));
    window.ResizeObserver = class extends ResizeObserver {
      constructor(callback) {
        super(late(callback));
      }
    };
  });
  assert.equal(await picture(), usual);
});
