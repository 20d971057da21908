const letters = [..."aab"];
const used = letters.map(() => false);
const path = [];
const results = [];

function arrange(place) { // @enter
  if (place === letters.length) {
    results.push([...path]); // @solution
    return 1; // @return.solution
  }
  let count = 0;
  for (const [i, letter] of letters.entries()) {
    if (used[i]) continue;
    used[i] = true; // @choose
    path.push(letter); // @choose
    count += arrange(place + 1); // @choose
    path.pop(); // @undo
    used[i] = false; // @undo
  }
  return count; // @return
}

console.log(arrange(0));
console.log(results.join("\n"));
