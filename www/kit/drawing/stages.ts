// The controls that Solve and Play share, so that every puzzle has them in the same form.
import { html, type TemplateResult } from "lit-html";
import type { Messages } from "../messages/index.js";
import type { Host } from "../stage.js";
import { icon, iconButton } from "./buttons.js";

/** Like `iconButton`, it keeps its place in the tab order while it is disabled. */
export function button(label: unknown, action: () => void, enabled: unknown): TemplateResult {
  return html`<button aria-disabled=${!enabled} @click=${() => enabled && action()}>${label}</button>`;
}

/** A choice among a few values, all in sight. `options` are values with their labels. */
export function segments<Value>(
  label: string,
  options: [value: Value, label: string][],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const buttons = options.map(
    ([value, name]) =>
      html`<button aria-pressed=${value === chosen} @click=${() => value === chosen || choose(value)}>${name}</button>`,
  );
  return html`<div class="segments" role="group" aria-label=${label}>${buttons}</div>`;
}

/** Where the last page starts. */
export function lastPage(size: bigint, total: bigint): bigint {
  return total ? ((total - 1n) / size) * size : 0n;
}

/** Turns the pages of `total` entries, of which `size` are shown from the 0-based place `from`. */
export function pager(
  text: Messages,
  place: Record<"from" | "size" | "total", number | bigint>,
  go: (from: bigint) => void,
): TemplateResult {
  const [from, size, total] = [BigInt(place.from), BigInt(place.size), BigInt(place.total)];
  const turn = (name: keyof typeof text.stages.pages, to: bigint, disabled: boolean) =>
    iconButton(name, text.stages.pages[name], () => go(to), { disabled });
  const atEnd = from + size >= total;
  return html`
    <span>
      ${turn("first", 0n, !from)}
      ${turn("back", from > size ? from - size : 0n, !from)}
      ${turn("forward", from + size, atEnd)}
      ${turn("last", lastPage(size, total), atEnd)}
    </span>`;
}

/** What every game lets the player do besides moving. */
export interface Game {
  hint(): void | Promise<void>;
  undo(): void;
  restart(): void;
}

export function gameButtons(host: Host, game: Game, can: Record<keyof Game, unknown>): TemplateResult[] {
  const words = host.text.stages;
  const act = (name: keyof Game) => () => host.inTurn(() => game[name]());
  return [
    button(words.hint, act("hint"), can.hint),
    button([icon("undo"), words.undo], act("undo"), can.undo),
    button(words.restart, act("restart"), can.restart),
  ];
}

/** Returns whether the key is one of `gameShortcuts`. */
export function gameKey(host: Host, game: Game, key: string): boolean {
  if (key === "h") host.inTurn(() => game.hint());
  else if (key === "u") host.inTurn(() => game.undo());
  else return false;
  return true;
}

/** A game's own keys, followed by those of every game. */
export function gameShortcuts(text: Messages, own: [string, string][]): [string, string][] {
  return [...own, ["H", text.stages.hint], ["U", text.stages.undo]];
}
