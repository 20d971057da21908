import type { ItemKind } from "#wasm";
import { counted, grouped } from "../../../base/format.js";

type Unit = "nodes" | "steps";
interface Cost {
  name: string;
  cost: number;
  complete: boolean;
}

export const watch = {
  play: "Play",
  pause: "Pause",
  first: "First step",
  back: "Step back",
  forward: "Step forward",
  last: "Last step",
  over: "Step over this subtree",
  out: "Step out of this call",
  landmarks: { solution: "solution", prune: "prune", cutoff: "cutoff" },
  previous: (landmark: string) => `Previous ${landmark}`,
  next: (landmark: string) => `Next ${landmark}`,
  more: "More controls, and the key",
  scrubber: "Step",
  leaveRange: "Only these steps play. Show the whole search",
  speed: "Speed",
  perSecond: (steps: string) => `${steps}/s`,
  position: (step: number, last: number, growing: boolean) =>
    `step ${grouped(step)} of ${grouped(last)}${growing ? "+" : ""}`,
  counters: { nodes: "nodes", pruned: "pruned", solutions: "solutions" },

  noSuchStep: (asked: string, shown: number) =>
    `This search has no step “${asked}”; the nearest is step ${grouped(shown)}.`,
  notARange: "range must be two steps in order, such as 40..90 or solution:1..end.",
  noneThatWay: (landmark: string, later: boolean) =>
    `There is no ${later ? "later" : "earlier"} ${landmark}.`,
  outsideRange: (landmark: string, later: boolean, first: number, last: number) =>
    `The ${later ? "next" : "previous"} ${landmark} is outside this figure’s range, steps ${grouped(first)} to ${grouped(last)}.`,
  lineNotReached: "That line does not run again.",
  lineOutsideRange: (first: number, last: number) =>
    `That line next runs outside this figure’s range, steps ${grouped(first)} to ${grouped(last)}.`,
  limits: {
    "step-limit": "The search goes on, but a trace stops at a billion steps.",
    "memo-limit": "The search goes on, but a trace stops at a million remembered values.",
  },

  /** As their tabs have them. */
  panels: {
    board: "Picture",
    tree: "Tree",
    code: "Code",
    variables: "Variables",
    results: "Results",
    stack: "Stack",
    table: "Table",
  },
  /** Longer names, for a panel that stands alone. */
  headings: { tree: "Search tree", stack: "Call stack" } as Record<string, string>,
  key: {
    button: "Key",
    name: "Key to the marks",
    marks: {
      current: "A call; blue is the current path",
      pruned: "Pruned: a choice that cannot work",
      solution: "A solution",
      remembered: "Seen before: in the memo, or a repeat",
      folded: "A folded subtree, with its node count",
      winning: "The winning move",
      cutoff: "A cutoff: the other choices are skipped",
      choose: "Code that makes a choice",
      undo: "Code that takes it back",
    },
    changes: { added: "new", altered: "changed", removed: "removed" },
  },

  editCode: "Edit this code",
  codeLanguage: "Programming language",
  unheeded: (field: string) => `This program does not follow the figure’s “${field}”.`,
  runToLine: "Run to this line",
  depth: (calls: number) => `depth ${calls}`,
  memo: "Memo",
  entries: (count: number) => counted(count, "entry", "entries"),

  tree: {
    name: "Search tree",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit the whole tree",
    follow: "Follow the current node",
    winning: (item: string) => `${item}, the winning move`,
    item(label: string, kind: ItemKind, nodes: number, solutions: number, value?: string): string {
      const state = {
        node: "",
        folded: `folded, ${counted(nodes, "node")}${solutions ? `, ${counted(solutions, "solution")}` : ""}`,
        solution: "solution",
        repeat: "a repeat of an earlier solution",
        failed: "fails its test",
        refused: "pruned",
        memo: "remembered",
        cutoff: "the remaining choices, skipped",
      }[kind];
      return [label || (kind !== "cutoff" && "root"), state, value && `value ${value}`]
        .filter(Boolean)
        .join(", ");
    },
  },

  comparison: {
    chart: "Nodes at each depth (log scale)",
    counting: "Still counting…",
    unfinished: "The searches are too long to finish, so there are no totals to compare.",
    equal: (cost: number, unit: Unit) => `Both take ${grouped(cost)} ${unit} on this input.`,
    saved: (better: Cost, worse: Cost, unit: Unit, percent: number) =>
      `“${better.name}” takes ${grouped(better.cost)} ${unit} where “${worse.name}” takes ${worse.complete ? "" : "over "}${grouped(worse.cost)}. It saves ${worse.complete ? "" : "at least "}${grouped(worse.cost - better.cost)}, or ${percent}%.`,
  },

  keys: [
    ["Space", "Play or pause"],
    ["← →", "Step back or forward"],
    ["Home End", "First or last step"],
    ["O", "Step over a subtree"],
    ["U", "Step out, up to the caller"],
    ["S", "Next solution; with Shift, the previous"],
    ["P", "Next prune or cutoff; with Shift, the previous"],
    ["+ -", "Faster or slower"],
    ["← → ↑ ↓", "In the tree: move between nodes"],
    ["Enter E", "In the tree: go to the node’s step; open or fold it"],
  ] as [string, string][],
};
