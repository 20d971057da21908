import { type Channel, openChannel } from "./channel.js";

/** A channel that opens when needed, and again after it has stopped. */
export class Slot {
  #opening: Promise<Channel> | undefined;

  async channel(): Promise<Channel> {
    this.#opening ??= openChannel();
    const opening = this.#opening;
    let channel: Channel | undefined;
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
