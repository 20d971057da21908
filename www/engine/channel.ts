import * as worker from "built:worker";
import type * as wasm from "#wasm";
import { trusted } from "../base/trusted.js";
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

/** A wasm module, and the code that serves it. */
export interface Engine {
  module: WebAssembly.Module;
  worker: typeof worker;
}

export async function ownEngine(): Promise<Engine> {
  return { module: await compile(), worker };
}

/** A line to one wasm instance. Requests are answered in order. */
export class Channel<Api = Exports> {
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

  call<Name extends keyof Api & string>(
    name: Name,
    ...args: ArgumentsOf<Api[Name]>
  ): Promise<ResultOf<Api[Name]>> {
    return this.#send({ id: ++this.#lastId, kind: "call", name, args });
  }

  open<Name extends keyof Api & string>(
    name: Name,
    ...args: ConstructorArgumentsOf<Api[Name]>
  ): Promise<Remote<InstanceOf<Api[Name]>>> {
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
/** By script. */
const workerUrls = new Map<string, string>();

/** A new wasm instance: in a worker of its own if the host allows one, else on the main thread. */
export async function openChannel<Api>(engine: Engine): Promise<Channel<Api>> {
  if (!workersAreBanned) {
    try {
      return await inWorker(engine);
    } catch (thrown) {
      // One failure among successes is bad luck, not a policy, and no reason to hold up the page.
      if (workersHaveRun) throw thrown;
      workersAreBanned = true;
    }
  }
  const { port1, port2 } = new MessageChannel();
  const channel = new Channel<Api>(port1, () => port1.close(), false);
  engine.worker.serve(port2, engine.module);
  await channel.started;
  return channel;
}

async function inWorker<Api>({ module, worker: { WORKER_SCRIPT } }: Engine): Promise<Channel<Api>> {
  // A classic blob worker is the one kind that runs from file://, a CDN and a sandbox alike.
  const url =
    workerUrls.get(WORKER_SCRIPT) ??
    URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
  workerUrls.set(WORKER_SCRIPT, url);
  const worker = new Worker(trusted(url));
  const channel = new Channel<Api>(worker, () => worker.terminate(), true);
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
