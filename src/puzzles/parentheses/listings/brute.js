const n = 3;
const path = [];
const results = [];

function balanced() {
  let height = 0;
  for (const sign of path) {
    height += sign === "(" ? 1 : -1;
    if (height < 0) return false;
  }
  return height === 0;
}

function extend(place) { // @enter
  if (place === 2 * n) {
    if (!balanced()) {
      return 0; // @prune.unbalanced @return.prune
    }
    results.push(path.join("")); // @solution
    return 1; // @return.solution
  }
  let count = 0;
  for (const sign of "()") {
    path.push(sign); // @choose
    count += extend(place + 1); // @choose
    path.pop(); // @undo
  }
  return count; // @return
}

console.log(extend(0));
console.log(results.join("\n"));
