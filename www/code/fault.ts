/** Why no program can be run. What goes wrong with one program is told by its recording. */
export type Fault =
  | { code: "missing-file"; file: string; address: string }
  /** The host page's security policy. */
  | { code: "forbidden" }
  /** The runtime did not start. */
  | { code: "broken"; detail: string };

export function isFault(thrown: unknown): thrown is Fault {
  return ["missing-file", "forbidden", "broken"].includes((thrown as Partial<Fault>)?.code ?? "");
}
