// Settings as a link, and as HTML for someone else's page.
import { type Settings, writeLink } from "../../base/link.js";
import { tidySource } from "../../figure/code-block.js";
import { type Heights, PHONE_WINDOW } from "./heights.js";

export const SCRIPT_NAME = "retrace-figure.js";

const LISTENER = [
  "<script>",
  'addEventListener("message", ({ source, data }) => {',
  '  if (data?.type !== "retrace-height") return;',
  '  for (const frame of document.querySelectorAll("iframe.retrace")) {',
  "    if (frame.contentWindow !== source) continue;",
  "    frame.height = data.height;",
  "    frame.style.minHeight = 0;",
  '    source.postMessage({ type: "retrace-color", color: getComputedStyle(frame).color }, "*");',
  "  }",
  "});",
  "</script>",
].join("\n");

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Line breaks would end a block in Markdown, and braces would start a site generator's template. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"{}\t\n\r]/g, (sign) => ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`);
}

export function linkTo(address: string, settings: Settings): string {
  return new URL(`#${writeLink(settings)}`, address).href;
}

/** Whether an address leads nowhere from any other computer. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === "file:" || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
}

/** Inside a `<div>` and on one line, the tag passes through Markdown unchanged. */
function tagAround(settings: Settings, content: string): string {
  const attributes = Object.entries(settings).map(([name, value]) =>
    value ? `${name}="${escapeHtml(value)}"` : name,
  );
  return `<div><retrace-figure ${attributes.join(" ")}>${content}</retrace-figure></div>`;
}

export function figureTag(settings: Settings, fallback: string): string {
  return tagAround(settings, escapeHtml(fallback));
}

/** The tag of a program, around its code block. */
export function programTag({ source = "", ...settings }: Settings): string {
  // MDX reads Markdown even here.
  const code = escapeHtml(source.trimEnd()).replace(
    /[*_`~$[\\]|:(?=\S)/g,
    (sign) => `&#${sign.charCodeAt(0)};`,
  );
  const label = escapeHtml(settings.language ?? "");
  // Reading a block mends its margin and its spaces, and does so inside strings too.
  const survives = tidySource(source) === source.replace(/^\n+/, "").trimEnd();
  // MDX also trims the spaces beside a line break, if they are in the same text.
  const lines = code.replaceAll("&#10;", "<span>&#10;</span>");
  const block = `<pre><code class="language-${label}">${lines}</code></pre>`;
  return tagAround({ ...settings, ...(!survives && { source }) }, block);
}

export function tagSnippet(tag: string): string {
  return `<script src="${SCRIPT_NAME}" defer></script>\n${tag}`;
}

export function iframeSnippet(link: string, title: string, { column, phone }: Heights): string {
  const styles = [
    "border:0",
    // A frame whose scheme is not its document's gets an opaque backdrop.
    "color-scheme:light",
    // An attribute cannot hold a media query. In a wider window this is negative, and so has no effect.
    `min-height:min(${phone}px,(${PHONE_WINDOW}px - 100vw)*999)`,
  ];
  const attributes = [
    `class="retrace" src="${escapeHtml(link)}" title="${escapeHtml(title)}"`,
    `width="100%" height="${column}" style="${styles.join(";")}" allow="fullscreen; clipboard-write"`,
  ];
  return `<iframe ${attributes.join(" ")}></iframe>\n${LISTENER}`;
}
