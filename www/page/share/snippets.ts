// Settings as a link, and as HTML for someone else's page.
import { type Settings, writeLink } from "../../base/link.js";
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
export function figureTag(settings: Settings, fallback: string): string {
  const attributes = Object.entries(settings).map(([name, value]) =>
    value ? `${name}="${escapeHtml(value)}"` : name,
  );
  return `<div><retrace-figure ${attributes.join(" ")}>${escapeHtml(fallback)}</retrace-figure></div>`;
}

export function tagSnippet(settings: Settings, fallback: string): string {
  return `<script src="${SCRIPT_NAME}" defer></script>\n${figureTag(settings, fallback)}`;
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
