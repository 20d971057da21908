// Keeps up with the code block inside a figure's tag, which may be parsed late or replaced by a framework.
import type { Settings } from "../base/link.js";
import { codeBlockIn } from "./code-block.js";

export class CodeInTag {
  readonly #observer = new MutationObserver(() => this.#compare());
  #lastRead = "{}";

  constructor(
    private readonly element: Element,
    /** Whether the figure's topic runs code, and so needs no `listing` to want it. */
    private readonly runsCode: () => boolean,
    private readonly changed: () => void,
  ) {}

  follow(lifetime: AbortSignal): void {
    const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["class"] };
    this.#observer.observe(this.element, changes);
    lifetime.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** Hears at once of a change that a script has only just made. */
  catchUp(): void {
    if (this.#observer.takeRecords().length) this.#compare();
  }

  /** What to wait for, if anything: until the page has been parsed, the block may be absent or cut short. */
  parsing(): Promise<unknown> | undefined {
    const page = this.element.ownerDocument;
    if (!this.#isWanted || page.readyState !== "loading") return undefined;
    return new Promise((resolve) => page.addEventListener("readystatechange", resolve, { once: true }));
  }

  /** The `source` and `language` that the block stands for. */
  read(): Settings {
    const settings = this.#settings();
    this.#lastRead = JSON.stringify(settings);
    return settings;
  }

  get #isWanted(): boolean {
    return (this.element.hasAttribute("listing") || this.runsCode()) && !this.element.hasAttribute("source");
  }

  #settings(): Settings {
    const { source, language } = (this.#isWanted && codeBlockIn(this.element)) || {};
    return { ...(source && { source }), ...(language && { language }) };
  }

  /** A highlighter rewrites the block, and leaves its text as it was. */
  #compare(): void {
    if (JSON.stringify(this.#settings()) !== this.#lastRead) this.changed();
  }
}
