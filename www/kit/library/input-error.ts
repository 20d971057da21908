/** Thrown for bad input. The library stays usable. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    /** What is wrong, such as `too-large`. */
    readonly code: string,
    /** The parameter at fault. */
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}
