import type { Cause } from "../events.js";

/** Thrown to end a run for a cause that is not the program's own exception. */
export class Halt {
  constructor(
    readonly cause: Cause,
    readonly message = "",
    readonly line = 0,
  ) {}
}
