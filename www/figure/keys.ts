// Keys pressed inside a figure. Those it uses go no further: books and slide decks act on them too.
import type { Figure } from "./figure.js";

export function toggleFullScreen(element: HTMLElement): void {
  const toggled = element.matches(":fullscreen") ? document.exitFullscreen() : element.requestFullscreen?.();
  toggled?.catch(() => {});
}

export function showShortcuts(element: HTMLElement): void {
  element.shadowRoot?.querySelector<HTMLDialogElement>("dialog.shortcuts")?.showModal();
}

export function routeKey(event: KeyboardEvent, element: HTMLElement, figure: Figure): void {
  const origin = event.composedPath()[0] as Element;
  // The fallback content is the host's.
  if (event.target !== element) return;
  if (event.defaultPrevented || isNativelyUsed(event, origin) || act(event, element, figure))
    event.stopPropagation();
}

function act(event: KeyboardEvent, element: HTMLElement, figure: Figure): boolean {
  if (event.type !== "keydown" || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "?") showShortcuts(element);
  else if (event.key === "f" && document.fullscreenEnabled) toggleFullScreen(element);
  else if (!figure.stage?.key?.(event)) return false;
  event.preventDefault();
  return true;
}

function isNativelyUsed({ key }: KeyboardEvent, origin: Element): boolean {
  if (origin.closest("dialog[open],[contenteditable]")) return true;
  if (origin.matches("input[type=range],.scrolls")) return /^(Arrow|Page|Home|End)/.test(key);
  if (origin.matches("input,select,textarea")) return key !== "Tab" && key !== "Escape";
  return origin.matches("button,summary") && (key === " " || key === "Enter");
}
