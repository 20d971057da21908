// The field that goes to a place in a list. On screen places count from 1, and in the code from 0.

import { html, nothing, type TemplateResult } from "lit-html";
import { grouped } from "../../base/format.js";
import { solve } from "../../engine/engine.js";
import { isRefusal } from "../../engine/refusal.js";
import { Spotlight } from "../drawing/spotlight.js";
import { Problem } from "../problem.js";
import type { Host } from "../stage.js";
import { Task } from "../task.js";
import { magnitude } from "./writing.js";

interface Typing {
  text: string;
  total: bigint;
  /** Where the reader was before this number was begun. */
  origin: bigint;
  /** Where the typing has led. Any other place was reached by other means, and ends it. */
  visited: Set<bigint>;
}

/** It follows the reader's typing. A number that is refused leads nowhere, and nor do its first digits. */
export class PlaceField {
  #typing: Typing | undefined;
  #checked: Promise<boolean> | undefined;
  readonly #checking = new Task(() => this.host.redraw());
  readonly #spotlight = new Spotlight<"problem">();

  constructor(
    private readonly host: Host,
    private readonly go: (place: bigint) => void,
  ) {}

  /** Forgets what was typed. */
  clear(): void {
    this.#typing = undefined;
    this.#checking.clear();
  }

  draw(label: string, at: Record<"from" | "total", number | bigint>): TemplateResult {
    const [place, total] = [BigInt(at.from), BigInt(at.total)];
    if (this.#typing?.total !== total || !this.#typing.visited.has(place)) this.clear();
    const type = (event: Event) => {
      if (!(event as InputEvent).isComposing)
        this.#type((event.target as HTMLInputElement).value, place, total);
    };
    const finish = () => this.#finish();
    const { problem } = this.#checking;
    return html`
      <div class="place-field">
        <label>
          <span>${label}</span>
          <input name="place" size=${Math.min(grouped(total).length + 2, 14)}
            autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
            aria-invalid=${problem !== undefined} aria-describedby="place-problem"
            .value=${this.#typing?.text ?? grouped(place + 1n)}
            @focus=${selectAll} @input=${type} @compositionend=${type} @change=${finish} @blur=${finish}>
        </label>
        <div id="place-problem" aria-live="polite">${problem ? html`<p class="problem" ${this.#spotlight.mark("problem")}>${problem.message(this.host.text, label)}</p>` : nothing}</div>
      </div>`;
  }

  #type(text: string, place: bigint, total: bigint): void {
    const earlier = this.#typing;
    const origin = earlier && text.startsWith(earlier.text) ? earlier.origin : place;
    const visited = earlier?.visited ?? new Set([place]);
    this.#typing = { text, total, origin, visited };
    this.#checked = this.#checking.run(async (signal) => {
      if (!text.trim()) return;
      const found = await readPlace(signal, text, total);
      if (found !== undefined) {
        visited.add(found);
        return this.go(found);
      }
      if ([...visited].some((other) => other !== origin)) this.go(origin);
      this.#spotlight.turnTo("problem");
      throw new Problem("no-such-entry", "place", ({ lists }) => lists.noSuchEntry(total, magnitude(total)));
    });
    this.host.redraw();
  }

  /** Once the list has got there, the field shows its place again. */
  async #finish(): Promise<void> {
    const typing = this.#typing;
    const isGood = await this.#checked;
    this.host.inTurn(() => {
      if (!typing || typing !== this.#typing) return;
      if (isGood) this.clear();
      else typing.visited = new Set([typing.origin]);
      this.host.redraw();
    });
  }
}

async function readPlace(signal: AbortSignal, text: string, total: bigint): Promise<bigint | undefined> {
  try {
    const number = await solve(signal, "readPlace", "place", text);
    return number >= 1n && number <= total ? number - 1n : undefined;
  } catch (thrown) {
    if (isRefusal(thrown)) return undefined;
    throw thrown;
  }
}

function selectAll({ target }: Event): void {
  (target as HTMLInputElement).select();
}
