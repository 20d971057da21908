// What the sandbox's worker says to the page. The page sends only programs.

/** The program shares the worker, so the page checks each of these before it believes it. */
export type Reply =
  | { kind: "ready" }
  | { kind: "forbidden" }
  | { kind: "broken"; detail: string }
  | { kind: "piece"; piece: Int32Array; hasOutcome: boolean }
  | { kind: "done"; isSpent: boolean };
