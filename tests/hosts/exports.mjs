// Exports a figure in another browser, and has Chromium read the files and compare them with its own.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { button, save } from "../browser/dialogs.mjs";
import { browser as chromium, DESKTOP, eventually, open, server } from "../browser/support.mjs";
import { emptyFolder } from "./workspace.mjs";

const LINK = "puzzle=queens&n=4&range=28..31&step=28&theme=light&lang=en";
const TYPES = { svg: "image/svg+xml", png: "image/png", gif: "image/gif" };
/** The part of a picture that holds the board. The tree beside it is spread to the room that it had. */
const BOARD_WIDTH = 370;

const addressOf = ({ name, bytes }) =>
  `data:${TYPES[name.split(".").at(-1)]};base64,${bytes.toString("base64")}`;
const wordsAndPaintOf = ({ bytes }) => String(bytes).match(/>[^<\n]+<|style="[^"]*"/g);

/** The share of pixels that differ between two pictures, at the first one's size, up to `width` from the left. */
async function difference([addresses, width]) {
  const images = addresses.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(images.map((image) => image.decode()));
  const { height } = images[0];
  const [ours, theirs] = images.map((image) => {
    const context = new OffscreenCanvas(width ?? images[0].width, height).getContext("2d");
    // Browsers smooth the edges of letters in their own ways.
    context.filter = "blur(1.5px)";
    context.drawImage(image, 0, 0, (image.width * height) / image.height, height);
    return context.getImageData(0, 0, context.canvas.width, height).data;
  });
  return ours.filter((value, at) => Math.abs(value - theirs[at]) > 40).length / ours.length;
}

async function countFrames(address) {
  const decoder = new ImageDecoder({ type: "image/gif", data: await (await fetch(address)).arrayBuffer() });
  await decoder.tracks.ready;
  return decoder.tracks.selectedTrack.frameCount;
}

export async function checkExports(browser) {
  await browser.goTo(`${server.url}#${LINK}`);
  await browser.click("Export");
  const exported = async (label, name) => ({
    name,
    bytes: await browser.download(name, () => browser.click(label)),
  });
  const svg = await exported("SVG", "queens-step-28.svg");
  const png = await exported("PNG", "queens-step-28.png");
  const animated = await exported("Animated SVG", "queens-steps-28-31.svg");
  const gif = await exported("GIF", "queens-steps-28-31.gif");
  const html = await exported("HTML file", "queens.html");

  const page = await chromium.newPage({ viewport: DESKTOP });
  await open(page, LINK);
  await button(page, "Export").click();
  const expected = await save(page, "SVG");
  const expectedAnimation = await save(page, "Animated SVG");
  assert.deepEqual(wordsAndPaintOf(svg), wordsAndPaintOf(expected));
  assert.deepEqual(
    String(animated.bytes)
      .match(/(?<=>Step )\d+/g)
      .sort(),
    ["28", "29", "30", "31"],
  );
  assert.equal(await page.evaluate(countFrames, addressOf(gif)), 4);
  for (const [one, other, width] of [
    [expected, svg, BOARD_WIDTH],
    [expectedAnimation, animated, BOARD_WIDTH],
    [svg, png],
    [animated, gif],
  ]) {
    const share = await page.evaluate(difference, [[one, other].map(addressOf), width]);
    assert.ok(share < 0.003, `${share} of the pixels of ${other.name} differ`);
  }
  await page.close();

  // The script writes itself into this file, from the text that the browser keeps of a function.
  const file = join(emptyFolder(), html.name);
  writeFileSync(file, html.bytes);
  await browser.goTo(pathToFileURL(file).href);
  await browser.click("Step forward");
  await eventually(() => browser.evaluate(() => document.querySelector("retrace-figure").step), 29);
}
