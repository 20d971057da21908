const n = 3;
const path = [];
const results = [];

function extend(opens, closes) { // @enter
  if (opens + closes === 2 * n) {
    results.push(path.join("")); // @solution
    return 1; // @return.solution
  }
  let count = 0;
  for (const sign of "()") {
    if (sign === "(" && opens === n) continue; // @prune.open
    if (sign === ")" && closes === opens) continue; // @prune.close
    const up = sign === "(" ? 1 : 0, down = 1 - up;
    path.push(sign); // @choose
    count += extend(opens + up, closes + down); // @choose
    path.pop(); // @undo
  }
  return count; // @return
}

console.log(extend(0, 0));
console.log(results.join("\n"));
