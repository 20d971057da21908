// GitHub Pages puts a project's site under /<repository>/.
import assert from "node:assert/strict";
import { after } from "node:test";
import { serve } from "../../scripts/lib/serve.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { pageTest, ready, sentence } from "./support.mjs";

const host = await serve(root);
after(host.close);

pageTest(
  "under a sub-path, the page asks for nothing outside it, and its iframe snippet works",
  async (page) => {
    const address = `${host.url}dist/`;
    const strays = [];
    page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(address)) strays.push(request.url());
    });
    await page.goto(`${address}#puzzle=queens&n=6&step=22`);
    await ready(page);
    const shown = await sentence(page);
    assert.match(shown, /d2/);

    await page.getByRole("button", { name: "Embed", exact: true }).click();
    await page
      .getByRole("dialog")
      .getByText(/^iframe$/i)
      .click();
    const snippet = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
    const link = /src="(.+?)"/.exec(snippet)[1].replaceAll("&amp;", "&");
    assert.ok(link.startsWith(`${address}embed.html#`), link);
    await page.goto(link);
    await ready(page);
    assert.equal(await sentence(page), shown);
    assert.deepEqual(strays, []);
  },
);
