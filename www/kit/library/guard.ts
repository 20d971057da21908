import { explain, type FaultTable, isRefusal } from "../../engine/refusal.js";
import { faults as commonFaults } from "../messages/en/faults.js";
import { InputError } from "./input-error.js";
import { plainCopy } from "./plain-copy.js";
import { assertStarted } from "./runtime.js";

/** Makes the function through which a puzzle calls the wasm. It gives Rust's refusals their wording. */
export function guard(ownFaults: FaultTable) {
  return <Input, Output>(solver: (input: Input) => Output, input: Input, deciding?: string[]): Output => {
    assertStarted();
    const copy = plainCopy(input, solver, deciding);
    try {
      return solver(copy);
    } catch (thrown) {
      if (!isRefusal(thrown)) throw thrown;
      throw new InputError(
        thrown.fault.code,
        thrown.field,
        explain({ ...commonFaults, ...ownFaults }, thrown),
      );
    }
  };
}
