/** Read out before an item that the step changed. */
export const variables = { added: "new", altered: "changed to", removed: "removed" };
