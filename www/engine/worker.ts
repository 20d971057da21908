// One wasm instance that answers requests. The build wraps this file in a function of `port` and
// `wasmModule`, which runs in a worker or, where workers are banned, on the main thread.
import * as wasm from "#wasm";
import { HANDSHAKE, type Port, type Reply, type Request } from "./protocol.js";

declare const port: Port<Request, Reply>;
declare const wasmModule: WebAssembly.Module;

const objects = new Map<number, object>();

function perform(request: Request): unknown {
  const owner = "object" in request ? objects.get(request.object) : wasm;
  const member = Reflect.get(owner as object, request.name);
  if (request.kind === "new") return void objects.set(request.id, Reflect.construct(member, request.args));
  if (request.kind === "method" && request.name === "free") objects.delete(request.object);
  const value = Reflect.apply(member, owner, request.args);
  return request.kind === "make" ? void objects.set(request.id, value as object) : value;
}

port.onmessage = ({ data: request }) => {
  const { id } = request;
  try {
    port.postMessage({ id, value: perform(request) });
  } catch (thrown) {
    // Rust refuses bad input, or a bad recording, with plain data.
    const isRefusal = typeof thrown === "object" && !(thrown instanceof Error);
    port.postMessage(isRefusal ? { id, refusal: thrown } : { id, crash: String(thrown) });
  }
};

wasm.default({ module_or_path: wasmModule }).then(
  () => port.postMessage({ id: HANDSHAKE, value: undefined }),
  (thrown) => port.postMessage({ id: HANDSHAKE, crash: String(thrown) }),
);
