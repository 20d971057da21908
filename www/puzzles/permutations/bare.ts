// The text is literal. When it looks pasted from a program, the reader is offered the bare characters.

import { html } from "lit-html";
import type { Host, Remark } from "../../kit/stage.js";
import { wordsIn } from "./words.js";

const LABEL = /^(?:\w+\s*[:：]\s*)?\w+\s*=\s*/;
const QUOTED = /^["'“‘](.+)["'”’]$/s;
const BRACKETED = /^[[【［](.+)[\]】］]$/s;

/** `abc` for `"abc"`, and `112` for `[1,1,2]`. Nothing for `[10,2]`, whose items are not characters. */
function bareCharacters(text: string): string | undefined {
  const value = text.trim().replace(LABEL, "");
  const inside = BRACKETED.exec(value)?.[1];
  if (inside === undefined) return QUOTED.exec(value)?.[1];
  const items = inside.split(/[,，]/).map((item) => item.trim().replace(QUOTED, "$1"));
  return items.every((item) => [...item].length <= 1) ? items.join("") : undefined;
}

export async function remark(host: Host): Promise<Remark | undefined> {
  const bare = bareCharacters(host.input().text ?? "");
  if (!bare) return undefined;
  const accept = (event: Event) => {
    // The button is about to go, so focus moves to the field that it changes.
    const figure = (event.target as Node).getRootNode() as ShadowRoot;
    figure.querySelector<HTMLElement>("input[name=text]")?.focus({ preventScroll: true });
    host.set({ text: bare, from: undefined, step: undefined, range: undefined });
  };
  const excerpt = bare.replace(/^(.{16}).+/su, "$1…");
  return (text) => {
    const { literal, useBare } = wordsIn(text);
    return html`${literal} <button @click=${accept}>${useBare(excerpt)}</button>`;
  };
}
