import type { Fault, Refusal } from "#wasm";

/** An enum with no variants is declared as `void`, which has no code. */
type Coded<F> = Extract<F, { code: string }>;

/** One message for each code of a Rust fault enum, so that a missing one fails the type check. */
export type FaultMessages<F> = {
  [Code in Coded<F>["code"]]: (fault: Extract<F, { code: Code }>, field: string, item?: number) => string;
};

/** Puts a refusal into words. `field` is what to call the parameter at fault. */
export function explain(messages: FaultMessages<Fault>, refusal: Refusal, field = refusal.field): string {
  const message = messages[codeOf(refusal)] as (fault: Fault, field: string, item?: number) => string;
  return message(refusal.fault, field, refusal.item);
}

export function codeOf(refusal: Refusal): Coded<Fault>["code"] {
  return (refusal.fault as Coded<Fault>).code;
}
