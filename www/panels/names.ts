/** In the order of their tabs. */
export const PANELS = ["board", "tree", "code", "variables", "results", "stack", "table"] as const;
export type Panel = (typeof PANELS)[number];
