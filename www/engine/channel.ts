import { serve, WORKER_SCRIPT } from "built:worker";
import type * as wasm from "#wasm";
import { compile } from "./compile.js";
import { waitAwake } from "./patience.js";
import { HANDSHAKE, type Port, type Reply, type Request } from "./protocol.js";

export type Exports = typeof wasm;
export type ArgumentsOf<F> = F extends (...args: infer A) => unknown ? A : never;
export type ResultOf<F> = F extends (...args: never) => infer R ? R : never;
/** The names of the wasm's functions that take an input and give `Result`. */
export type Solver<Result> = {
  [Name in keyof Exports]: Exports[Name] extends (input: object) => Result ? Name : never;
}[keyof Exports];
type InstanceOf<C> = C extends new (...args: never) => infer T ? T : never;
type ConstructorArgumentsOf<C> = C extends new (...args: infer A) => unknown ? A : never;

/** An instance of an exported class, living at the other end of a channel. */
export interface Remote<T> {
  call<Name extends keyof T & string>(name: Name, ...args: ArgumentsOf<T[Name]>): Promise<ResultOf<T[Name]>>;
  /** Calls a method that gives another instance. */
  open<Name extends keyof T & string>(name: Name): Promise<Remote<ResultOf<T[Name]>>>;
  free(): void;
  /** Whether its wasm instance has ended. */
  readonly lost: boolean;
}

/** The wasm instance trapped, lost its worker, or was closed while it still owed replies. */
export class EngineStopped extends Error {}

/** A line to one wasm instance. Requests are answered in order. */
export class Channel {
  closed = false;
  /** A worker can die without a word, so this long a silence while it owes a reply counts as death. */
  patienceSeconds = 10;
  readonly started: Promise<unknown>;
  readonly #waiting = new Map<number, { resolve(value: never): void; reject(reason: unknown): void }>();
  #lastId = HANDSHAKE;
  #stopWaiting = () => {};

  constructor(
    private readonly port: Port<Reply, Request>,
    private readonly stop: () => void,
    /** False on the main thread, where a call cannot be interrupted and more instances add no speed. */
    readonly inWorker: boolean,
  ) {
    this.started = this.#replyTo(HANDSHAKE);
    port.onmessage = ({ data: reply }) => {
      // After a trap the instance's memory cannot be trusted.
      if ("crash" in reply) return this.close(reply.crash);
      const waiting = this.#waiting.get(reply.id);
      this.#waiting.delete(reply.id);
      this.#awaitNextReply();
      if ("refusal" in reply) waiting?.reject(reply.refusal);
      else waiting?.resolve(reply.value as never);
    };
  }

  call<Name extends keyof Exports>(
    name: Name,
    ...args: ArgumentsOf<Exports[Name]>
  ): Promise<ResultOf<Exports[Name]>> {
    return this.#send({ id: ++this.#lastId, kind: "call", name, args });
  }

  open<Name extends keyof Exports>(
    name: Name,
    ...args: ConstructorArgumentsOf<Exports[Name]>
  ): Promise<Remote<InstanceOf<Exports[Name]>>> {
    return this.#make({ id: ++this.#lastId, kind: "new", name, args });
  }

  async #make<T>(request: Request): Promise<Remote<T>> {
    const object = request.id;
    await this.#send(request);
    const call = <T>(name: string, ...args: unknown[]) =>
      this.#send<T>({ id: ++this.#lastId, kind: "method", object, name, args });
    const isClosed = () => this.closed;
    let freed = false;
    return {
      get lost() {
        return isClosed();
      },
      call: (name, ...args) => (freed ? Promise.reject(new EngineStopped("freed")) : call(name, ...args)),
      open: (name) => this.#make({ id: ++this.#lastId, kind: "make", object, name, args: [] }),
      free() {
        // A closed channel has freed everything already.
        if (!freed) call("free").catch(() => {});
        freed = true;
      },
    };
  }

  /** Ends the instance at once. Whatever waits on it is rejected with `EngineStopped`. */
  close(cause = "closed"): void {
    this.closed = true;
    this.stop();
    for (const { reject } of this.#waiting.values()) reject(new EngineStopped(cause));
    this.#waiting.clear();
    this.#stopWaiting();
  }

  #send<T>(request: Request): Promise<T> {
    if (this.closed) return Promise.reject(new EngineStopped("closed"));
    this.port.postMessage(request);
    return this.#replyTo(request.id);
  }

  #replyTo<T>(id: number): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      if (this.#waiting.size === 1) this.#awaitNextReply();
    });
  }

  #awaitNextReply(): void {
    this.#stopWaiting();
    if (this.#waiting.size) this.#stopWaiting = waitAwake(this.patienceSeconds, () => this.close("silent"));
  }
}

let workersHaveRun = false;
let workersAreBanned = false;
let workerUrl: string | undefined;

/** A new wasm instance: in a worker of its own if the host allows one, else on the main thread. */
export async function openChannel(): Promise<Channel> {
  const module = await compile();
  if (!workersAreBanned) {
    try {
      return await inWorker(module);
    } catch (thrown) {
      // One failure among successes is bad luck, not a policy, and no reason to hold up the page.
      if (workersHaveRun) throw thrown;
      workersAreBanned = true;
    }
  }
  const { port1, port2 } = new MessageChannel();
  const channel = new Channel(port1, () => port1.close(), false);
  serve(port2, module);
  await channel.started;
  return channel;
}

async function inWorker(module: WebAssembly.Module): Promise<Channel> {
  // A classic blob worker is the one kind that runs from file://, a CDN and a sandbox alike.
  workerUrl ??= trusted(URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" })));
  const worker = new Worker(workerUrl);
  const channel = new Channel(worker, () => worker.terminate(), true);
  worker.onerror = (event) => {
    event.preventDefault();
    channel.close(event.message);
  };
  try {
    worker.postMessage(module);
  } catch {
    channel.close();
  }
  await channel.started;
  workersHaveRun = true;
  return channel;
}

declare const trustedTypes: { createPolicy<Rules>(name: string, rules: Rules): Rules } | undefined;

function trusted(url: string): string {
  if (typeof trustedTypes === "undefined") return url;
  try {
    return trustedTypes
      .createPolicy("retrace", { createScriptURL: (own: string) => own })
      .createScriptURL(url);
  } catch {
    // The host lists the policies it allows; it may still take a plain URL.
    return url;
  }
}
