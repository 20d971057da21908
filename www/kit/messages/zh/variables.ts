import type { variables as english } from "../en/variables.js";

export const variables: typeof english = { added: "新增", altered: "改为", removed: "已移除" };
