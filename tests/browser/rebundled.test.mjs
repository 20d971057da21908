// dist/ on a host whose build rewrites every script, so that functions call helpers outside themselves.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { root } from "../../scripts/lib/shell.mjs";
import { openHost, SCRIPT_FILE } from "./host.mjs";
import { eventually, open, pageTest } from "./support.mjs";

const site = mkdtempSync(join(tmpdir(), "retrace-"));
after(() => rmSync(site, { recursive: true }));
cpSync(join(root, "dist"), site, { recursive: true });
const REWRITING = {
  keepNames: true,
  minify: true,
  target: "es2020",
  supported: { "async-await": false },
  format: "iife",
};
for (const name of readdirSync(site).filter((name) => name.endsWith(".js") && name !== "retrace.js")) {
  const file = join(site, name);
  writeFileSync(file, transformSync(readFileSync(file, "utf8"), REWRITING).code);
}

const SOLVE = "puzzle=queens&n=8&mode=solve";
const button = (page, name) => page.getByRole("button", { name, exact: true });
// OEIS A000170.
const assertSolved = (page) =>
  eventually(() => page.locator(".answer").first().textContent(), "92 solutions");

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const file = join(site, `saved-${download.suggestedFilename()}`);
  await download.saveAs(file);
  return file;
}

pageTest("a rewritten page still has workers, and hands out a script and a file that work", async (page) => {
  await page.goto(`${pathToFileURL(join(site, "index.html"))}#${SOLVE}`);
  await assertSolved(page);
  assert.ok(page.workers().length > 0);

  await button(page, "Embed").click();
  const script = await save(page, "Download retrace-figure.js");
  assert.ok(readFileSync(script).equals(readFileSync(SCRIPT_FILE)));
  await page.keyboard.press("Escape");
  await button(page, "Export").click();
  await page.goto(pathToFileURL(await save(page, "HTML file")).href);
  await assertSolved(page);
  assert.ok(page.workers().length > 0);
});

pageTest(
  "a rewritten script runs where workers and eval are banned",
  async (page) => {
    await page.route("**/retrace-figure.js", (route) =>
      route.fulfill({ path: join(site, "retrace-figure.js") }),
    );
    await openHost(page, '<retrace-figure puzzle="queens" n="8" mode="solve"></retrace-figure>', {
      policy: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'",
    });
    await assertSolved(page);
    assert.equal(page.workers().length, 0);
  },
  { allowErrors: /worker.+Content Security Policy/is },
);

pageTest(
  "when the script's text cannot be loaded, both dialogs say so, and a second try works",
  async (page) => {
    await open(page, SOLVE);
    for (const [dialog, action] of [
      ["Embed", "Download retrace-figure.js"],
      ["Export", "HTML file"],
    ]) {
      await page.route("**/retrace-figure-text.js", (route) => route.abort(), { times: 1 });
      await button(page, dialog).click();
      await button(page, action).click();
      const message = page.getByText("retrace-figure-text.js could not be loaded");
      await message.waitFor();
      await save(page, action);
      await message.waitFor({ state: "detached" });
      await page.keyboard.press("Escape");
    }
  },
  { allowErrors: /ERR_FAILED/ },
);
