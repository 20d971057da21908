export const stages = {
  pages: { first: "First page", back: "Previous page", forward: "Next page", last: "Last page" },
  hint: "Hint",
  undo: "Undo",
  restart: "Start again",
};
