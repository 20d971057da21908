// input: items = ["a","b","c"]
function* permutations(items, chosen = []) {
  if (items.length === 0) {
    yield chosen;
    return;
  }
  for (const [i, item] of items.entries()) {
    yield* permutations(items.filter((_, j) => j !== i), [...chosen, item]);
  }
}
