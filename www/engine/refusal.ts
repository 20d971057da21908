// Bad input as Rust reports it, and how it gets its words.
import type { Refusal } from "#wasm";

/** Rust throws bad input as plain data, which survives the trip from a worker. */
export function isRefusal(thrown: unknown): thrown is Refusal {
  return typeof thrown === "object" && thrown !== null && "fault" in thrown;
}

type FaultMessage<Fault> = (fault: Fault, field: string, item?: number) => string;

/** An enum with no variants is declared as `void`, which has no code. */
type CodeOf<Fault> = Extract<Fault, { code: string }>["code"];

/** One message for each code of a Rust fault enum, so that a missing one fails the type check. */
export type FaultMessages<Fault> = {
  [Code in CodeOf<Fault>]: FaultMessage<Extract<Fault, { code: Code }>>;
};

/** The messages of any faults, by code. */
export type FaultTable = Record<string, FaultMessage<never>>;

/** Puts a refusal into words. `field` is what to call the parameter at fault. */
export function explain(messages: FaultTable, refusal: Refusal, field = refusal.field): string {
  const message = messages[refusal.fault.code] as FaultMessage<Refusal["fault"]>;
  return message(refusal.fault, field, refusal.item);
}
