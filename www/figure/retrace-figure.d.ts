// The public types of retrace-figure.js, which the build copies beside it.

export interface RetraceFigureElement extends HTMLElement {
  /** Resolves when the figure shows its present attributes, or what is wrong with them. */
  readonly ready: Promise<void>;
  /** The step on screen. Assigning to it sets the attribute; `undefined` or `null` removes it. */
  get step(): number;
  set step(step: number | string | null | undefined);
  /** Pauses, and goes to a step such as 12, "end" or "solution:1". */
  seek(step: number | string): Promise<void>;
  play(): void;
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "retrace-figure": RetraceFigureElement;
  }

  interface GlobalEventHandlersEventMap {
    "retrace-step": CustomEvent<{
      step: number;
      kind: "enter" | "prune" | "solution" | "memo" | "cutoff" | "return" | "fill";
      counts: { nodes: number; pruned: number; solutions: number };
      /** The calls in progress after this step. */
      depth: number;
      /** The anchors that it lights, such as `["enter", "choose"]`. */
      anchors: string[];
      sentence: string;
    }>;
    "retrace-error": CustomEvent<{ code: string; field: string; message: string }>;
    "retrace-change": CustomEvent<{ attributes: string[] }>;
  }
}
