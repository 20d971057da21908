// embed.html: the figure alone.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/shell.mjs";
import { publish, stepOf } from "./host.mjs";
import { assertAccessible, eventually, open, pageTest, ready, rearranged, server } from "./support.mjs";

const EMBED = `${server.url}embed.html`;
/** The listener that docs/embedding.md gives. */
const LISTENER = `<script>
  addEventListener("message", ({ data, source }) => {
    if (data?.type !== "retrace-height") return;
    for (const frame of document.querySelectorAll("iframe")) {
      if (frame.contentWindow === source) frame.style.height = data.height + "px";
    }
  });
</script>`;

async function openFramed(page, link, { attributes = "", after = "" } = {}) {
  const iframe = `<iframe name="figure" src="${EMBED}#${link}" style="width:100%;border:0" ${attributes}></iframe>`;
  await page.goto(publish(LISTENER + iframe + after, { script: "" }));
  const figure = page.frameLocator("iframe").locator("retrace-figure");
  await figure.evaluate((figure) => figure.ready);
  return figure;
}

pageTest("it takes the keys of a link, a plus being a plus, from disk too", async (page) => {
  await page.goto(`${pathToFileURL(join(root, "dist/embed.html"))}#puzzle=flip&row=++++-++&step=2&lang=zh`);
  await ready(page);
  const figure = page.locator("retrace-figure");
  assert.deepEqual([await figure.getAttribute("row"), await stepOf(figure)], ["++++-++", 2]);
  assert.match(await figure.locator("[part=controls]").textContent(), /播放/);
});

pageTest("it is accessible, and has a title that names its puzzle", async (page) => {
  await open(page, "puzzle=parentheses&n=3&step=5", "embed.html");
  await assertAccessible(page);
  assert.match(await page.title(), /Parentheses/i);
});

pageTest("a link can set no attribute of HTML's, and its typos are reported", async (page) => {
  await open(page, "puzzle=parentheses&n=3&onclick=alert(1)&style=display:none&hidden&stpe=2", "embed.html");
  const names = await page.locator("retrace-figure").evaluate((figure) => figure.getAttributeNames());
  assert.deepEqual(names.sort(), ["n", "puzzle", "step", "stpe"]);
  assert.match(await page.getByRole("alert").textContent(), /“stpe”/);
});

pageTest(
  "it tells its host the height it needs, as it grows and shrinks, from a sandbox too",
  async (page) => {
    const figure = await openFramed(page, "puzzle=parentheses&n=3", {
      attributes: 'sandbox="allow-scripts"',
    });
    const spare = () =>
      figure.evaluate((figure) => Math.floor(innerHeight - figure.getBoundingClientRect().height));
    const heights = [];
    for (const width of [1366, 360, 1366]) {
      await page.setViewportSize({ width, height: 768 });
      await eventually(() => figure.evaluate((figure) => figure.offsetWidth), width - 16);
      await rearranged(figure);
      await eventually(spare, 0);
      heights.push((await page.locator("iframe").boundingBox()).height);
    }
    assert.ok(heights[1] > heights[0] && heights[2] === heights[0], String(heights));
    await figure.getByRole("button", { name: "Step forward" }).click();
    await eventually(() => stepOf(figure), 1);
  },
);

pageTest("nothing done in the iframe adds to the host's history", async (page) => {
  const figure = await openFramed(page, "puzzle=parentheses&n=3&editable");
  const entries = await page.evaluate(() => history.length);
  await figure.getByRole("button", { name: "Step forward" }).click();
  await figure.getByRole("button", { name: "Solve" }).click();
  await eventually(() => page.frame("figure").url(), /mode=solve/);
  assert.equal(await page.evaluate(() => history.length), entries);
});

pageTest("a link that targets the iframe drives it", async (page) => {
  const after = `<a target="figure" href="${EMBED}#puzzle=parentheses&n=3&step=7">seven</a>`;
  const figure = await openFramed(page, "puzzle=parentheses&n=3", { after });
  for (let time = 0; time < 2; time++) {
    await page.getByText("seven").click();
    await eventually(() => stepOf(figure), 7);
    await figure.getByRole("button", { name: "Step forward" }).click();
    await eventually(() => page.frame("figure").url(), /step=8/);
  }
});
