const coins = [1, 5, 10, 25];
const memo = new Map();

function ways(kinds, left) {
  const key = `${kinds},${left}`;
  if (memo.has(key)) {
    return memo.get(key); // @memo
  }
  let count = 0; // @enter
  if (left === 0) {
    return 1; // @solution @return.solution
  }
  const take = [kinds, left - coins[kinds - 1]];
  const skip = [kinds - 1, left];
  for (const [usable, rest] of [take, skip]) {
    if (rest < 0) continue; // @prune.large
    if (usable === 0) continue; // @prune.last
    count += ways(usable, rest); // @choose
  }
  memo.set(key, count);
  return count; // @return
}

console.log(ways(coins.length, 27));
