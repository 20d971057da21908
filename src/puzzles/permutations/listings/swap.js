const letters = [..."aab"];
const results = [];

function swap(i, j) {
  const held = letters[i];
  letters[i] = letters[j];
  letters[j] = held;
}

function arrange(place) { // @enter
  if (place === letters.length) {
    results.push([...letters]); // @solution
    return 1; // @return.solution
  }
  let count = 0;
  const tried = new Set();
  for (let i = place; i < letters.length; i++) {
    if (tried.has(letters[i])) continue; // @prune.equal
    tried.add(letters[i]);
    swap(place, i); // @choose
    count += arrange(place + 1); // @choose
    swap(place, i); // @undo
  }
  return count; // @return
}

console.log(arrange(0));
console.log(results.join("\n"));
