import { type Channel, type Engine, type Exports, openChannel, ownEngine } from "./channel.js";

/** A channel that opens when needed, and again after it has stopped. */
export class Slot<Api = Exports> {
  #opening: Promise<Channel<Api>> | undefined;

  constructor(private readonly engine: () => Promise<Engine> = ownEngine) {}

  async channel(): Promise<Channel<Api>> {
    this.#opening ??= this.engine().then(openChannel<Api>);
    const opening = this.#opening;
    let channel: Channel<Api> | undefined;
    try {
      channel = await opening;
    } finally {
      // One that failed to open is forgotten too, so that the reader can try again.
      if (channel?.closed !== false && this.#opening === opening) this.#opening = undefined;
    }
    return channel.closed ? this.channel() : channel;
  }

  close(): void {
    this.#opening?.then(
      (channel) => channel.close(),
      () => {},
    );
    this.#opening = undefined;
  }
}
