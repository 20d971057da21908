// One step of a search, and a drawing of it.
import type { SVGTemplateResult } from "lit-html";
import type { Frame, Snapshot, StepEvent } from "#wasm";

export interface Step<Scene = unknown, Reason = unknown, Strategy = string>
  extends Omit<Snapshot, "event" | "stack" | "focus"> {
  strategy: Strategy;
  event: Omit<StepEvent, "reason"> & { reason?: Reason };
  stack: Call<Scene>[];
  focus: Call<Scene>;
}

export type Call<Scene> = Omit<Frame, "scene"> & { scene: Scene };

export type Counter = keyof Snapshot["counts"];

/** Pure SVG, so that it can be scaled and exported. */
export interface Picture {
  width: number;
  height: number;
  /** What the picture shows, for those who cannot see it. */
  description: string;
  content: SVGTemplateResult;
}
