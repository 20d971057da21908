// What the tests of Share, Embed and Export have in common.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/shell.mjs";
import { assertAccessible } from "./support.mjs";

export const folder = mkdtempSync(join(tmpdir(), "retrace-"));
after(() => rmSync(folder, { recursive: true }));

export const PAGE_ON_DISK = pathToFileURL(join(root, "dist/index.html")).href;

/** Each is short enough to be watched as a permutation. */
export const MARKUP = ["<img onerror=a>", "</script><!--\"'", "&lt;]]>{{%41}}#"];

export function button(page, name) {
  const scope = /^(Share|Embed|Export|分享|嵌入|导出)$/.test(name) ? page : page.getByRole("dialog");
  return scope.getByRole("button", { name, exact: true });
}

/** Presses a button of the open dialog, and keeps the file that it saves. */
export async function save(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 120_000 }),
    button(page, name).click(),
  ]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return { name: download.suggestedFilename(), url: pathToFileURL(path).href, bytes: readFileSync(path) };
}

export function attributesOf(figure) {
  return figure.evaluate(({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );
}

export async function assertUsableDialog(page) {
  const fits = await page.getByRole("dialog").evaluate((dialog) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const onScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return onScreen && dialog.scrollWidth <= dialog.clientWidth;
  });
  assert.ok(fits, "the dialog fits the screen, and does not scroll sideways");
  await assertAccessible(page);
}
