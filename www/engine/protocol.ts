/** Objects stay with their wasm instance, and are known by the id of the request that made them: a `new`, or the `make` of a method. */
export type Request =
  | { id: number; kind: "call" | "new"; name: string; args: unknown[] }
  | { id: number; kind: "method" | "make"; object: number; name: string; args: unknown[] };

export type Reply = { id: number } & ({ value: unknown } | { refusal: unknown } | { crash: string });

/** The id of the reply that says the instance has started. */
export const HANDSHAKE = 0;

/** What a worker and a message port have in common. */
export interface Port<In, Out> {
  onmessage: ((event: MessageEvent<In>) => void) | null;
  postMessage(message: Out): void;
}
