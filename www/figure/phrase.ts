// What a phrase does to its figure's attributes and playing. prose.ts hears the click, and dock.ts shows the result.
import type { Settings } from "../base/link.js";
import type { Player } from "../watch/player.js";
import type { Figure } from "./figure.js";
import { typosAmong } from "./options.js";
import type { SetAside } from "./set-aside.js";

/** A phrase leaves these as the reader has them, unless it names them. */
const READERS_CHOICES = ["code", "editable", "lang", "theme"];

/** The element's side. */
interface Owner {
  attributes: string[];
  has(attribute: string): boolean;
  /** Sets attributes for the reader, and goes to their step even if none has changed. */
  restart(changes: Partial<Settings>): void;
  whenReady(act: (player: Player) => void): void;
  pause(): void;
}

export class Phrases {
  /** Unknown keys of the latest phrase, which are reported like mistyped attributes. */
  typos: string[] = [];
  /** The attributes as the author gave them, without the reader's changes. */
  readonly authored: Partial<Settings> = {};
  /** Whether the range is a phrase's, which holds only until it has played. */
  isRangeLent = false;

  constructor(
    private readonly figure: Figure,
    private readonly setAside: SetAside,
    private readonly owner: Owner,
  ) {}

  /** Each phrase starts from the author's figure, so it shows the same thing whatever came before. */
  follow(phrase: Settings): void {
    const { owner } = this;
    const placed = "step" in phrase || "range" in phrase;
    const settings: Partial<Settings> = {
      ...this.authored,
      ...(placed && { step: undefined, range: undefined }),
      autoplay: undefined,
      ...this.setAside.follow(this.authored, phrase),
    };
    const names = owner.attributes.filter((name) => name in phrase || !READERS_CHOICES.includes(name));
    owner.restart(Object.fromEntries(names.map((name) => [name, settings[name]])));
    this.typos = typosAmong(Object.keys(phrase), owner.attributes);
    this.isRangeLent = false;
    if (phrase.range) this.playOnce();
    else if ("autoplay" in phrase) owner.whenReady((player) => player.play());
    else owner.pause();
  }

  playOnce(): void {
    this.owner.whenReady((player) => {
      this.isRangeLent = this.owner.has("range");
      player.play();
    });
  }

  /** Otherwise the reader could not step on from where the phrase ends. */
  leaveFinishedRange(): void {
    const { watch, options } = this.figure;
    if (this.isRangeLent && watch?.session?.atEnd && !options.loop) watch.leaveRange();
  }
}
