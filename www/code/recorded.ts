// A recording that the engine has read.
import type { Recording, RunReport } from "#wasm";
import type { Remote } from "../engine/channel.js";
import { timelineChannel } from "../engine/engine.js";
import type { Timeline } from "../kit/watchable.js";

export class Recorded {
  #reopening: Promise<void> | undefined;

  private constructor(
    readonly bytes: Uint8Array,
    readonly report: RunReport,
    private remote: Remote<Recording>,
  ) {}

  /** Rejects with a refusal if the bytes are no recording. */
  static async read(bytes: Uint8Array): Promise<Recorded> {
    const remote = await open(bytes);
    return new Recorded(bytes, await remote.call("report"), remote);
  }

  /** The engine's copy, which is read again if its worker has ended. */
  async reading(): Promise<Remote<Recording>> {
    if (this.remote.lost) this.#reopening ??= this.#reopen();
    await this.#reopening;
    return this.remote;
  }

  async open(): Promise<Timeline> {
    return (await this.reading()).open("trace");
  }

  free(): void {
    this.remote.free();
  }

  async #reopen(): Promise<void> {
    try {
      this.remote = await open(this.bytes);
    } finally {
      this.#reopening = undefined;
    }
  }
}

async function open(bytes: Uint8Array): Promise<Remote<Recording>> {
  return (await timelineChannel()).open("Recording", bytes);
}
