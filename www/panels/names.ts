export const PANELS = ["board", "tree", "code", "stack", "table"] as const;
export type Panel = (typeof PANELS)[number];
