import type { Refusal } from "#wasm";

/** Rust throws bad input as plain data, which survives the trip from a worker. */
export function isRefusal(thrown: unknown): thrown is Refusal {
  return typeof thrown === "object" && thrown !== null && "fault" in thrown;
}
