function arrange(letters, used, path) {
  const isFull = path.length === letters.length; // @enter
  if (isFull) {
    console.log(path); // @solution
    return 1; // @return.solution
  }
  let count = 0;
  for (let i = 0; i < letters.length; i++) {
    if (used[i]) continue;
    used[i] = true;
    count += arrange(letters, used, path + letters[i]);
    used[i] = false;
  }
  return count; // @return
}

const letters = [..."aab"];
const used = letters.map(() => false);
console.log(arrange(letters, used, ""));
