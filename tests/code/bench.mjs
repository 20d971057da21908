// Small programs for the tests of the figure and the page, and ways to read what those show.
import { eventually, ready } from "../browser/support.mjs";

export const SUBSETS = `function subsets(nums) {
  const found = [];
  const path = [];
  function extend(start) {
    found.push([...path]);
    for (let i = start; i < nums.length; i++) {
      path.push(nums[i]);
      extend(i + 1);
      path.pop();
    }
  }
  extend(0);
  return found;
}`;
export const NOT_COPIED = SUBSETS.replace("[...path]", "path");
export const PAIR = { language: "javascript", source: SUBSETS, input: "nums = [1,2]" };
export const SUBSETS_OF_PAIR = [[], [1], [1, 2], [2]];

export function linkOf(settings) {
  const pairs = Object.entries({ puzzle: "code", ...settings });
  return pairs.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&");
}

export const escaped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

export async function reportOf(page) {
  await ready(page);
  return page
    .locator("retrace-figure")
    .first()
    .evaluate((figure) => figure.report);
}

export const messagesOn = (page) => page.locator("[part=message]").first().innerText();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const editorOn = (page) => page.getByRole("textbox", { name: "Code editor" });

export async function typedOn(page) {
  return (await editorOn(page).locator(".cm-line").allTextContents()).join("\n");
}

/** Replaces all that is in the editor, as a paste does. */
export async function paste(page, source) {
  const editor = editorOn(page);
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((editor, source) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", source);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, source);
  // Of a long text, only the lines near the caret are drawn.
  await eventually(async () => (await typedOn(page)).slice(-100), source.slice(-100));
}

/** The files of dist/ that only "Your code" needs, as the page asks for them. */
export function noteExtraFiles(page) {
  const files = [];
  page.on("request", (request) =>
    files.push(...(/retrace-(editor|python|javascript)\.js/.exec(request.url())?.slice(1) ?? [])),
  );
  return files;
}
