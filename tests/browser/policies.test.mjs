// What docs/embedding.md tells a host to allow: that each word is enough, and what is lost without it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { figureTag, openHost, publish, stepOf } from "./host.mjs";
import { eventually, open, pageTest, server } from "./support.mjs";

const FIGURE = figureTag('puzzle="queens" n="6" step="3"', "A still picture");
const NAMES = "require-trusted-types-for 'script'; trusted-types lit-html retrace";
/** What every copy of Lit does as it loads. */
const LIT = 'trustedTypes.createPolicy("lit-html", {}).name';

pageTest("with 'allow-duplicates' the figure shares a page with the host's own Lit", async (page) => {
  const policy = `${NAMES} 'allow-duplicates'`;
  const figure = await openHost(page, FIGURE, { policy, head: `<script>${LIT}</script>` });
  await eventually(() => stepOf(figure), 3);
  assert.equal(page.workers().length, 1);
  assert.equal(await page.evaluate(LIT), "lit-html");
});

pageTest("with it the page works too, which has a Lit of its own", async (page) => {
  await page.route("**/index.html", async (route) => {
    const headers = { "content-type": "text/html", "content-security-policy": `${NAMES} 'allow-duplicates'` };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await open(page, "puzzle=queens&n=6&step=3");
  await page.getByRole("button", { name: "Export" }).click();
  await page.locator(".proof img").waitFor();
});

pageTest(
  "without it, the fallback content stays where the host's Lit came first",
  async (page) => {
    await openHost(page, FIGURE, { policy: NAMES, head: `<script>${LIT}</script>` });
    assert.equal(await page.evaluate(() => customElements.get("retrace-figure")), undefined);
    assert.ok(await page.getByText("A still picture").isVisible());
  },
  { allowErrors: /Trusted ?Type/ },
);

pageTest("without it, the script may load twice, and start one worker after another", async (page) => {
  const head = '<script src="retrace-figure.js" defer></script>';
  const figure = await openHost(page, FIGURE + figureTag('puzzle="queens" n="10" mode="solve"'), {
    policy: NAMES,
    head,
  });
  await eventually(() => stepOf(figure), 3);
  await page.locator("[mode=solve]").evaluate((figure) => figure.ready);
  await eventually(() => page.workers().length > 1, true);
});

pageTest("a sandboxed iframe saves a list with allow-downloads", async (page) => {
  const link = `${server.url}embed.html#puzzle=parentheses&n=2&mode=solve`;
  const iframe = `<iframe sandbox="allow-scripts allow-downloads" src="${link}" width="900" height="700"></iframe>`;
  await page.goto(publish(iframe, { script: "" }));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.frameLocator("iframe").getByRole("button", { name: "Download all" }).click(),
  ]);
  assert.equal(readFileSync(await download.path(), "utf8"), "(())\n()()\n");
});
