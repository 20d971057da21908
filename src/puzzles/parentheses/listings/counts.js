function extend(n, text, opens, closes) {
  const isFull = text.length === 2 * n; // @enter
  if (isFull) {
    console.log(text); // @solution
    return 1; // @return.solution
  }
  let count = 0;
  for (const sign of "()") {
    if (sign === "(") {
      if (opens === n) {
        continue; // @prune.open
      }
      count += extend(n, text + sign, opens + 1, closes);
    } else {
      if (closes === opens) {
        continue; // @prune.close
      }
      count += extend(n, text + sign, opens, closes + 1);
    }
  }
  return count; // @return
}

console.log(extend(3, "", 0, 0));
