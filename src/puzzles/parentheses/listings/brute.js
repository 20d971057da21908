function extend(n, text) {
  const isFull = text.length === 2 * n; // @enter
  if (isFull) {
    if (!isBalanced(text)) {
      return 0; // @prune.unbalanced @return.prune
    }
    console.log(text); // @solution
    return 1; // @return.solution
  }
  let count = extend(n, `${text}(`);
  count += extend(n, `${text})`);
  return count; // @return
}

function isBalanced(text) {
  let height = 0;
  for (const sign of text) {
    height += sign === "(" ? 1 : -1;
    if (height < 0) return false;
  }
  return height === 0;
}

console.log(extend(3, ""));
