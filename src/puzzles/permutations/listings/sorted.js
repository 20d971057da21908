const letters = [..."aab"].sort();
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
    const twin = i > 0 && letter === letters[i - 1];
    if (twin && !used[i - 1]) continue; // @prune.equal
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
