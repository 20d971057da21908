function arrange(letters, place) {
  const isFull = place === letters.length; // @enter
  if (isFull) {
    console.log(letters.join("")); // @solution
    return 1; // @return.solution
  }
  let count = 0;
  const tried = new Set();
  for (let i = place; i < letters.length; i++) {
    if (tried.has(letters[i])) {
      continue; // @prune.equal
    }
    tried.add(letters[i]);
    [letters[place], letters[i]] = [letters[i], letters[place]];
    count += arrange(letters, place + 1);
    [letters[place], letters[i]] = [letters[i], letters[place]];
  }
  return count; // @return
}

console.log(arrange([..."aab"], 0));
